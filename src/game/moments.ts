import { at } from '../common/list.ts';
import { fits, turnsPlayed, type Turn } from './turns.ts';
import { showsAll, type View } from './view.ts';

/**
 * A turn that tells memory from luck.
 * - `recalled`: a match made with cards that had been seen.
 * - `missed`: a miss, though the first card's mates had been seen.
 * - `lucky`: a match whose last card had never been seen.
 * - `gift`: a miss that showed a new card, with which the next player then scored.
 * - `again`: alone, any other miss that turned a card which had been seen, and so learnt too little.
 */
export interface Moment {
  kind: 'recalled' | 'missed' | 'lucky' | 'gift' | 'again';
  seat: number;
  turn: number; // an index into the view's turns
  card: number; // the card that it is about
}

/** The cards among `known` that would complete a match with `card`, if there are enough. */
export function matesAmong(view: View, card: number, known: Iterable<number>): number[] | null {
  const match = [card];
  for (const other of known) {
    const shown = view.seen[other];
    const fitsAll = match.every((place) => {
      const held = view.seen[place];
      return shown && held && fits(shown, held);
    });
    if (fitsAll) match.push(other);
  }
  return match.length === view.rules.groupSize ? match.slice(1) : null;
}

export function momentsOf(view: View): Moment[] {
  const known = new Set(showsAll(view.rules) ? view.cards.keys() : []);
  const isSolo = view.seats.length === 1;
  const moments: Moment[] = [];
  view.turns.forEach(({ seat, cards, result }, turn) => {
    const note = (kind: Moment['kind'], card: number) => moments.push({ kind, seat, turn, card });
    const first = at(cards, 0);
    const last = at(cards, cards.length - 1);
    const knowable = matesAmong(view, first, known) !== null;
    // With one match left on the board, finding it takes neither memory nor luck.
    const forced = view.phase === 'done' && result === 'match' && turn === view.turns.length - 1;

    if (result === 'match' && !forced) note(known.has(last) ? 'recalled' : 'lucky', first);
    if (result === 'miss' && knowable) note('missed', first);
    const seenAgain = cards.find((card) => known.has(card));
    if (isSolo && result === 'miss' && !knowable && seenAgain !== undefined) {
      note('again', seenAgain);
    }
    if (result === 'miss' && !known.has(last) && takes(view.turns[turn + 1], seat, last)) {
      note('gift', last);
    }
    for (const card of cards) {
      if (result === 'match') known.delete(card);
      else known.add(card);
    }
  });
  return moments;
}

const takes = (next: Turn | undefined, giver: number, card: number): boolean =>
  next?.result === 'match' && next.seat !== giver && next.cards.includes(card);

/** A seat's finished turns, and how many of them were matches. */
export function tally({ turns }: View, seat: number): { guesses: number; matches: number } {
  const own = turnsPlayed(turns, seat);
  return { guesses: own.length, matches: own.filter(({ result }) => result === 'match').length };
}
