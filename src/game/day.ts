// A day is written year-month-day without padding, as in the seed of its deal.

const DAILY = 'daily-';

export const dayOf = (date: Date): string =>
  `${date.getFullYear()}-${date.getMonth() + 1}-${date.getDate()}`;

export const seedOfDay = (day: string): string => DAILY + day;

export const dayOfSeed = (seed: string): string | null =>
  /^daily-\d{4}-\d\d?-\d\d?$/.test(seed) ? seed.slice(DAILY.length) : null;
