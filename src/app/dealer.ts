import { later } from '../common/later.ts';
import { BUILT_IN } from '../decks/catalog.ts';
import { drawFor, type DeckSources } from '../decks/dealing.ts';
import type { Plan } from '../game/plan.ts';
import { deckTitle } from '../i18n/deck-names.ts';
import { currentLanguage } from '../i18n/messages.ts';
import { pictureName, withNames } from '../i18n/names.ts';
import type { DeviceStorage } from '../storage/storage.ts';

/** Where the local store notes that the offline copy of the site lacks some files. */
export const PARTIAL_COPY = 'copy';

const drawShowable = later(async () => (await import('../device/offline.ts')).drawShowable);

/** Draws cards from the built-in decks and the user's, with names in today's language. */
export function createDealer({ decks, games, stores }: DeviceStorage) {
  const sources: DeckSources = {
    async find(id) {
      const naming = { lang: currentLanguage(), pictureName };
      return BUILT_IN.get(id)?.make({ id, title: deckTitle({ id }) }, naming) ?? decks.load(id);
    },
    isForLearning: (id) => BUILT_IN.get(id)?.category !== 'pictures',
    finished: games.finished,
    loadGame: games.load,
  };
  return {
    find: sources.find,
    draw(plan: Plan, seed: string) {
      const draw = stores.local.get(PARTIAL_COPY) ? drawShowable : drawFor;
      return draw({ ...plan, players: withNames(plan.players) }, seed, sources);
    },
  };
}
export type Dealer = ReturnType<typeof createDealer>;
