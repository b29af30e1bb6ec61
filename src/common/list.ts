/** The numbers from 0 up to, but without, `length`. */
export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

/** The item at an index that is known to exist. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`No item at ${index} of ${items.length}`);
  return item;
}

/** A copy of the list with one item moved to another index. */
export const moved = <Item>(items: readonly Item[], from: number, to: number): Item[] =>
  items.toSpliced(from, 1).toSpliced(to, 0, at(items, from));
