import { faceKey, withoutBlanks } from '../game/face.ts';
import type { Deck, Pair } from './deck.ts';
import type { Edit } from './editing.ts';

/**
 * Keeps the sides of an identical pair alike through edits, until they are parted. A pair stays as
 * it was at its first edit: twins that are emptied are still twins, and sides that come to be
 * alike while they are typed are not.
 */
export function createTwins() {
  const decided = new Map<string, boolean>();

  function areTwins({ id, faces }: Pair): boolean {
    const [first, second] = faces.map(faceKey);
    return first === second && (decided.get(id) ?? first !== '');
  }

  function mirrored(old: Pair | undefined, pair: Pair): Pair {
    if (old === pair || old?.id !== pair.id) return pair;
    decided.set(pair.id, areTwins(old));
    if (!areTwins(old)) return pair;
    const [first, second] = pair.faces;
    const { text, picture, sound, alt } = first === old.faces[0] ? second : first;
    const shared = { text, picture, sound, alt };
    return {
      ...pair,
      faces: [withoutBlanks({ ...first, ...shared }), withoutBlanks({ ...second, ...shared })],
    };
  }

  return {
    areTwins,
    part: ({ id }: Pair) => decided.set(id, false),
    /** The same edit, made to both sides of any twins. */
    together:
      (edit: Edit): Edit =>
      (deck): Deck => {
        const next = edit(deck);
        return {
          ...next,
          pairs: next.pairs.map((pair, index) => mirrored(deck.pairs[index], pair)),
        };
      },
  };
}
