import { BUILT_IN } from '../decks/catalog.ts';
import { drawFor, type DeckSources } from '../decks/dealing.ts';
import type { Plan } from '../game/plan.ts';
import { deckTitle } from '../i18n/deck-names.ts';
import { currentLanguage } from '../i18n/messages.ts';
import { pictureName, withNames } from '../i18n/names.ts';
import type { DeviceStorage } from '../storage/storage.ts';

/** Draws cards from the built-in decks and the user's, with names in today's language. */
export function createDealer({ decks, games }: DeviceStorage) {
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
    draw: (plan: Plan, seed: string) =>
      drawFor({ ...plan, players: withNames(plan.players) }, seed, sources),
  };
}
export type Dealer = ReturnType<typeof createDealer>;
