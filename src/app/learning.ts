import topics from '../../data/topics.json' with { type: 'json' };
import { WORDS, wordsId } from '../decks/built-in.ts';
import type { Round } from '../decks/draw.ts';
import type { Player } from '../game/player.ts';
import type { State } from '../game/state.ts';
import { project } from '../game/view.ts';
import { knowledgeOf, progressIn, seatedAmong } from '../people/progress.ts';
import { ratedAfter } from '../people/rating.ts';
import { keepProgress, learnersIn } from '../storage/progress.ts';
import type { DeviceStorage } from '../storage/storage.ts';

/** Notes what a finished game tells of its players. It may hear of one game twice. */
export function learnFrom(storage: DeviceStorage, state: State) {
  const { people } = storage;
  const view = project(state, null);
  const isRated = view.rules.evenOut || view.seats.some(({ kind }) => kind === 'even');
  if (isRated) people.change((roster) => ratedAfter(roster, view));
  if (view.rules.open) void keepProgress(storage, progressIn(view, state.updated));
}

/** Everyone who has practised a deck. A word counts in all the word decks of its language. */
export function learnersOf(storage: DeviceStorage, deck: string) {
  if (!deck.startsWith(WORDS)) return learnersIn(storage, [deck]);
  const names = Object.keys(topics);
  const lang = deck.slice(WORDS.length).replace(new RegExp(`-(${names.join('|')})$`), '');
  return learnersIn(
    storage,
    ['', ...names].map((topic) => wordsId({ lang, topic })),
  );
}

/** What these players have learnt of a deck, as one round of practice. */
export async function roundLearnt(
  storage: DeviceStorage,
  deck: string,
  players: Player[],
): Promise<Round> {
  const learners = seatedAmong(storage.people.get(), await learnersOf(storage, deck), players);
  const dealt = [...new Set(learners.flatMap(({ pairs }) => pairs.map(([id]) => id)))];
  const knowledge = knowledgeOf(learners);
  return { dealt, missed: dealt.filter((id) => knowledge(id) === 'shaky') };
}
