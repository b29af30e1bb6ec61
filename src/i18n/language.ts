import { translations } from 'built:catalog';
import { setMessages } from './messages.ts';

export const LANGUAGES = ['en', ...Object.keys(translations)];

/** A tag, and then ever more general ones: `zh-TW` is `zh-Hant` before it is `zh`. */
function widened(tag: string): string[] {
  if (/^en\b/.test(tag)) return ['en']; // locale data is slow to load, and English needs none
  try {
    const { language, script = '' } = new Intl.Locale(tag.replaceAll('_', '-')).maximize();
    return [tag, `${language}-${script}`, language];
  } catch {
    return []; // a link may hold anything
  }
}

/** The first of these language tags that we have, exactly or in a more general form. */
export function chooseLanguage(wishes: (string | null)[]): string {
  for (const wish of wishes) {
    const found = wish && widened(wish).find((tag) => LANGUAGES.includes(tag));
    if (found) return found;
  }
  return 'en';
}

let latest: string | undefined;

export async function useLanguage(lang: string) {
  latest = lang;
  const translation = await translations[lang]?.();
  if (latest !== lang) return; // another was chosen while this one loaded
  const dir = translation?.dir ?? 'ltr';
  setMessages({ ...translation, lang, dir });
  Object.assign(document.documentElement, { lang, dir });
}
