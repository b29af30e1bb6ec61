import { intl } from './messages.ts';

export const percent = (share: number): string =>
  intl('percent', (lang) => new Intl.NumberFormat(lang, { style: 'percent' })).format(share);

export const list = (items: string[]): string =>
  intl('list', (lang) => new Intl.ListFormat(lang)).format(items);

export const date = (ms: number): string =>
  intl(
    'date',
    (lang) => new Intl.DateTimeFormat(lang, { dateStyle: 'medium', timeStyle: 'short' }),
  ).format(ms);

/** Minutes and seconds, as on a stopwatch. */
export function duration(ms: number): string {
  const seconds = Math.floor(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, '0')}`;
}
