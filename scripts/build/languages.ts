import { readdir, readFile } from 'node:fs/promises';
import * as v from 'valibot';
import { parseJson } from './files.ts';

const Messages = v.record(v.string(), v.union([v.string(), v.record(v.string(), v.string())]));
type Messages = v.InferOutput<typeof Messages>;

const readMessages = async (folder: string, lang: string) =>
  parseJson(Messages, await readFile(`${folder}/${lang}.json`, 'utf8'));

const slotsOf = (message: Messages[string]): string[] =>
  Array.from(JSON.stringify(message).matchAll(/\{\w+\}/g), ([slot]) => slot);

/** What keeps a translation from standing in for the English. */
export function faultsOf(lang: string, messages: Messages, english: Messages): string[] {
  const forms = new Intl.PluralRules(lang).resolvedOptions().pluralCategories;
  const unknown = Object.keys(messages).filter((key) => !(key in english));
  return Object.entries(english)
    .flatMap(([key, source]) => {
      const message = messages[key];
      if (!message) return [`"${key}" is missing`];
      const [wanted, given] = [slotsOf(source), slotsOf(message)];
      return [
        ...wanted.filter((slot) => !given.includes(slot)).map((slot) => `lacks ${slot}`),
        ...given.filter((slot) => !wanted.includes(slot)).map((slot) => `has a stray ${slot}`),
        ...(typeof message === 'string' ? [] : forms.filter((form) => !message[form])).map(
          (form) => `lacks the plural form "${form}"`,
        ),
      ].map((fault) => `"${key}" ${fault}`);
    })
    .concat(unknown.map((key) => `"${key}" is not a message`));
}

/** The languages that the interface comes in. A faulty one stops the build. */
export async function readLanguages(folder = 'data/messages'): Promise<string[]> {
  const english = await readMessages(folder, 'en');
  const languages = (await readdir(folder))
    .sort()
    .flatMap((name) => /^[\w-]+(?=\.json$)/.exec(name) ?? []);
  for (const lang of languages) {
    const faults = faultsOf(lang, await readMessages(folder, lang), english);
    if (faults.length > 0) throw new Error(`${folder}/${lang}.json:\n  ${faults.join('\n  ')}`);
  }
  return languages;
}

/** Not every browser has this part of the locale data, so it is looked up here. */
export const directionOf = (lang: string): string =>
  new Intl.Locale(lang).getTextInfo().direction ?? 'ltr';
