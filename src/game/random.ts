import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import type { RandomGenerator } from 'pure-rand/types/RandomGenerator';
import { at } from '../common/list.ts';

export type Random = RandomGenerator;

/** A 32-bit digest of a text. Each lane gives an unrelated one. Not for secrets. */
export function digest(text: string, lane = 0): number {
  let hash = Math.imul(lane + 1, 0x9e3779b9);
  for (let index = 0; index < text.length + 2; index++) {
    hash = Math.imul(hash ^ (text.charCodeAt(index) || 0), 0x85ebca6b);
    hash ^= hash >>> 15;
  }
  return hash;
}

/** The generator for a seed. All 128 bits are filled, so a long seed cannot be searched for. */
export const seeded = (seed: string): Random =>
  xoroshiro128plusFromState([0, 1, 2, 3].map((lane) => digest(seed, lane)));

export const pick = <Item>(items: readonly Item[], random: Random): Item =>
  at(items, uniformInt(random, 0, items.length - 1));

/** A Fisher–Yates shuffle: every order is equally likely. */
export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const order = [...items];
  for (let last = order.length - 1; last > 0; last--) {
    const other = uniformInt(random, 0, last);
    [order[last], order[other]] = [at(order, other), at(order, last)];
  }
  return order;
}
