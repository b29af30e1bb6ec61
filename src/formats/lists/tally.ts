export const countOf = <Item>(items: readonly Item[], test: (item: Item) => boolean): number =>
  items.filter(test).length;

/** Whether more than half of the items pass. */
export const most = <Item>(items: readonly Item[], test: (item: Item) => boolean): boolean =>
  countOf(items, test) * 2 > items.length;

/** The item with the highest score: of several, the first. */
export const bestOf = <Item>(items: readonly Item[], score: (item: Item) => number) =>
  items.reduce<Item | undefined>(
    (best, item) => (best === undefined || score(item) > score(best) ? item : best),
    undefined,
  );

/** The value that comes most often: of several, the first. */
export function commonest<Value>(values: readonly Value[]): Value | undefined {
  const counts = new Map<Value, number>();
  for (const value of values) counts.set(value, (counts.get(value) ?? 0) + 1);
  return bestOf([...counts], ([, count]) => count)?.[0];
}
