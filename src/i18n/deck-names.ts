import { BUILT_IN, WORDS } from '../decks/catalog.ts';
import { intl, isMessage, number, t } from './messages.ts';

export function languageName(lang: string): string {
  const names = intl('language', (ours) => new Intl.DisplayNames(ours, { type: 'language' }));
  try {
    return names.of(lang) ?? lang;
  } catch {
    return lang; // a deck file may hold a tag that is not well formed
  }
}

interface Titled {
  id: string;
  title?: string;
  namesake?: number; // tells it from others of that title
}

/** A deck's title: a built-in one's in today's language, any other's as it was given. */
export function deckTitle({ id, title, namesake = 1 }: Titled): string {
  const key = `deck.${id}`;
  const category = BUILT_IN.get(id)?.category;
  if (!category) {
    const own = title || t('decks.untitled');
    return namesake > 1 ? `${own} (${number(namesake)})` : own;
  }
  if (category === 'words') {
    return t('decks.words', { language: languageName(id.slice(WORDS.length)) });
  }
  return isMessage(key) ? t(key) : id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, ' ');
}
