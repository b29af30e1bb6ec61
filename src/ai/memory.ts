import { range } from '../common/list.ts';
import { freeCards } from '../game/cards.ts';
import { halfOf } from '../game/grid.ts';
import { digest, seeded, shuffled } from '../game/random.ts';
import type { View } from '../game/view.ts';

export const PEEK_SPAN = 5; // the cards that stay in mind after a peek
const HAZY_TURNS = 2; // for so long, a forgotten card still rings a bell
const GLANCE_AGE = 2; // in turns

/** The board as one player has it in mind. */
export interface Memory {
  held: number[]; // turned so far in this turn
  known: number[]; // face down and remembered
  unknown: number[]; // face down, and never seen or forgotten
  hazy: number[]; // those of the unknown that have only just been forgotten
}

/**
 * What the viewer remembers, if every turn wipes each card with the chance `forgetting`.
 * Nothing is stored: the seed fixes how long each sighting lasts, so a reload changes nothing.
 */
export function recall(view: View, forgetting: number): Memory {
  const latest = view.turns.at(-1);
  const held = latest?.result === 'open' ? latest.cards : [];
  const now = view.turns.length - (held.length > 0 ? 1 : 0);
  const sightings = view.rules.open ? glances(view, now) : lastSightings(view);
  const keptUntil = (time: number) => (card: number) => {
    const sighting = sightings.get(card);
    if (sighting === undefined) return false;
    const fate = (digest(`${view.random ?? ''} ${card} ${sighting}`) >>> 0) / 2 ** 32;
    return fate < (1 - forgetting) ** Math.max(0, time - sighting);
  };
  const down = freeCards(view);
  const isKnown = keptUntil(now);
  const unknown = down.filter((card) => !isKnown(card));
  const hazy = unknown.filter(keptUntil(now - HAZY_TURNS));
  return { held, known: down.filter(isKnown), unknown, hazy };
}

/** Among open cards it takes in only some each turn, as if it had last seen all a while ago. */
const glances = ({ cards }: View, now: number) =>
  new Map(cards.map((_, card) => [card, now - GLANCE_AGE]));

/** For each card that was ever noticed, the last turn that showed it. */
function lastSightings({ rules, cards, turns, random }: View): Map<number, number> {
  const peeked = rules.peek ? shuffled(range(cards.length), seeded(`peek ${random ?? ''}`)) : [];
  const sightings = new Map(peeked.slice(0, PEEK_SPAN).map((card) => [card, 0]));
  turns.forEach((turn, index) => {
    for (const card of turn.cards) sightings.set(card, index);
  });
  return sightings;
}

/** Those of the cards that may come next: on a split board, an answer follows a question. */
export function inReach(view: View, { held: [first] }: Memory, cards: number[]): number[] {
  if (!view.rules.split || first === undefined) return cards;
  const half = (card: number) => halfOf(view, card);
  return cards.filter((card) => half(card) !== half(first));
}
