import { newId } from '../common/id.ts';
import { later } from '../common/later.ts';
import { BUILT_IN, isForLearning } from '../decks/catalog.ts';
import { drawFor, type DeckSources } from '../decks/dealing.ts';
import type { Plan } from '../game/plan.ts';
import { deckTitle } from '../i18n/deck-names.ts';
import { currentLanguage } from '../i18n/messages.ts';
import { pictureName, withNames } from '../i18n/names.ts';
import { evenedOut } from '../people/even-match.ts';
import { withNeeds, withPeople } from '../people/seating.ts';
import { PARTIAL_COPY } from '../storage/local-keys.ts';
import type { DeviceStorage } from '../storage/storage.ts';

const drawShowable = later(async () => (await import('../device/offline.ts')).drawShowable);

/** Draws cards from the built-in decks and the user's, with names in today's language. */
export function createDealer(storage: DeviceStorage) {
  const { decks, games, people, stores } = storage;
  const sources: DeckSources = {
    async find(id) {
      const naming = { lang: currentLanguage(), pictureName };
      return BUILT_IN.get(id)?.make({ id, title: deckTitle({ id }) }, naming) ?? decks.load(id);
    },
    isForLearning,
    finished: games.finished,
    learnt: async (deck, players) =>
      (await import('./learning.ts')).roundLearnt(storage, deck, players),
    loadGame: games.load,
  };
  return {
    find: sources.find,
    draw(plan: Plan, seed: string) {
      const draw = stores.local.get(PARTIAL_COPY) ? drawShowable : drawFor;
      const { roster, seated } = withPeople(people.get(), plan.players, newId);
      people.change(() => roster);
      const players = withNames(seated.map((player) => withNeeds(roster, player)));
      return draw({ ...plan, players: evenedOut(roster, players, plan.rules) }, seed, sources);
    },
  };
}
export type Dealer = ReturnType<typeof createDealer>;
