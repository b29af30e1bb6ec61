import { BUILT_IN } from '../decks/catalog.ts';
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
  const builtIn = BUILT_IN.get(id);
  if (!builtIn) {
    const own = title || t('decks.untitled');
    return namesake > 1 ? `${own} (${number(namesake)})` : own;
  }
  if (!builtIn.words) return subjectName('deck', id);
  const { lang, topic } = builtIn.words;
  const slots = { language: languageName(lang), topic: subjectName('topic', topic) };
  return t(topic ? 'decks.topic-words' : 'decks.words', slots);
}

/** What a built-in deck or a topic of words is about. Without a message, its id stands in. */
export function subjectName(kind: 'deck' | 'topic', id: string): string {
  const key = `${kind}.${id}`;
  return isMessage(key) ? t(key) : id.charAt(0).toUpperCase() + id.slice(1).replace(/[-_]/g, ' ');
}
