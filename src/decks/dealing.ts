import type { Failure } from '../common/failure.ts';
import type { Draw } from '../game/init.ts';
import type { Plan } from '../game/plan.ts';
import type { Player } from '../game/player.ts';
import type { State } from '../game/state.ts';
import type { GameSummary } from '../game/summary.ts';
import { deckOfGame, type Deck } from './deck.ts';
import { draw, type Round } from './draw.ts';

/** Where a device finds decks, and the games that were played with them. */
export interface DeckSources {
  find: (deck: string) => Promise<Deck | undefined>;
  isForLearning: (deck: string) => boolean;
  finished: (deck: string) => Promise<GameSummary[]>;
  learnt: (deck: string, players: Player[]) => Promise<Round>;
  loadGame: (id: string) => Promise<State | undefined>;
}

export type DealFailure = Failure<'no-deck' | 'empty-deck' | 'no-pictures'>;

/** For a rematch whose deck is gone or never came: the cards of its last game. */
async function fromLastGame(deck: string, { finished, loadGame }: DeckSources) {
  const [last] = await finished(deck);
  const state = last && (await loadGame(last.id));
  return state && deckOfGame(state);
}

async function practiceOf(
  deck: string,
  { seed, rules, players }: Plan,
  sources: DeckSources,
): Promise<Round[]> {
  // A given seed deals the same on every device.
  if (seed !== null || !sources.isForLearning(deck)) return [];
  return rules.open ? [await sources.learnt(deck, players)] : sources.finished(deck);
}

/** The cards for a plan, the least practised first. */
export async function drawFor(
  plan: Plan,
  seed: string,
  sources: DeckSources,
): Promise<Draw | DealFailure> {
  const deck = (await sources.find(plan.deck)) ?? (await fromLastGame(plan.deck, sources));
  if (!deck) return { cause: 'no-deck', detail: plan.deck };
  const drawn = draw(deck, plan, seed, await practiceOf(deck.id, plan, sources));
  return drawn.cards.length > 0 ? drawn : { cause: 'empty-deck' };
}
