import english from '../../data/messages/en.json' with { type: 'json' };

export type MessageKey = keyof typeof english;
type Message = string | Record<string, string>; // one text, or one for each plural form

interface Language {
  lang: string;
  dir: 'ltr' | 'rtl';
  messages?: Record<string, Message>;
  names?: Record<string, string>; // of the built-in pictures
}

let language: Language = { lang: 'en', dir: 'ltr' };
const formatters = new Map<string, unknown>();

export function setMessages(next: Language) {
  language = next;
  formatters.clear();
}

export const currentLanguage = (): string => language.lang;
export const translatedName = (picture: string) => language.names?.[picture];

/** `Intl` objects are slow to make, so each is made when first needed, and once. */
export function intl<Formatter>(name: string, make: (lang: string) => Formatter): Formatter {
  if (!formatters.has(name)) formatters.set(name, make(language.lang));
  return formatters.get(name) as Formatter;
}

// The first `Intl` object of a page costs a slow phone 70 ms, which small English counts can spare it.
const isPlainCount = (value: number) =>
  language.lang === 'en' && Number.isInteger(value) && value >= 0 && value < 1000;

const pluralForm = (count: number) =>
  isPlainCount(count)
    ? count === 1
      ? 'one'
      : 'other'
    : intl('plural', (lang) => new Intl.PluralRules(lang)).select(count);

export const number = (value: number): string =>
  isPlainCount(value)
    ? String(value)
    : intl('number', (lang) => new Intl.NumberFormat(lang, { maximumFractionDigits: 1 })).format(
        value,
      );

/** So that a Latin name or a coordinate cannot reorder a right-to-left sentence around it. */
export const isolated = (text: string): string =>
  language.dir === 'rtl' ? `\u2068${text}\u2069` : text;

/** A message with its `{slots}` filled. The slot `count` also picks the plural form. */
export function t(key: MessageKey, slots: Record<string, string | number> = {}): string {
  const message: Message = language.messages?.[key] ?? english[key];
  const text =
    typeof message === 'string' ? message : (message[pluralForm(Number(slots.count))] ?? '');
  return text.replace(/\{(\w+)\}/g, (_, name: string) => {
    const value = slots[name] ?? '';
    return typeof value === 'number' ? number(value) : isolated(value);
  });
}

export const isMessage = (key: string): key is MessageKey => key in english;

export const hasSlots = (key: MessageKey): boolean => /\{\w+\}/.test(JSON.stringify(english[key]));
