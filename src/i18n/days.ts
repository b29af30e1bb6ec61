import { intl } from './messages.ts';

export function dateOfDay(day: string): Date {
  const [year = 0, month = 1, date = 1] = day.split('-').map(Number);
  return new Date(year, month - 1, date);
}

export const dayName = (day: string): string =>
  intl('day', (lang) => new Intl.DateTimeFormat(lang, { dateStyle: 'medium' })).format(
    dateOfDay(day),
  );
