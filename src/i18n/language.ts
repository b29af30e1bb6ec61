import { translations } from 'built:catalog';
import { setMessages } from './messages.ts';

export const LANGUAGES = ['en', ...Object.keys(translations)];

const RIGHT_TO_LEFT = /^(ar|fa|he|ur)\b/;

/** The first of these language tags that we have, exactly or but for its region. */
export const chooseLanguage = (wishes: (string | null)[]): string =>
  wishes
    .flatMap((tag) => (tag ? [tag, tag.replace(/[-_].*/, '').toLowerCase()] : []))
    .find((tag) => LANGUAGES.includes(tag)) ?? 'en';

let latest: string | undefined;

export async function useLanguage(lang: string) {
  latest = lang;
  const translation = await translations[lang]?.();
  if (latest !== lang) return; // another was chosen while this one loaded
  const dir = RIGHT_TO_LEFT.test(lang) ? 'rtl' : 'ltr';
  setMessages({ ...translation, lang, dir });
  Object.assign(document.documentElement, { lang, dir });
}
