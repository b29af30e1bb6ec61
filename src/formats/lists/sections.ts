import { asTitle, gapBetween, type Row } from './row.ts';
import { most } from './tally.ts';

/** What the parts of a course are called. */
const WORDS = `unit lesson chapter week topic module part lektion kapitel woche thema unité leçon
  chapitre semaine unidad lección tema semana unidade lição unità lezione les hoofdstuk lekcja ünite
  урок тема`.split(/\s+/);

const NUMBERED = new RegExp(String.raw`^\s*(?:${WORDS.join('|')}) \d{1,2}[a-z]?\s*$`, 'iu');

const namesSection = ({ cells: [front = ''] }: Row): boolean => NUMBERED.test(front);

/** Marks the headings that are written like a pair, as "Unit 3 – Pets" is, at the top or beside a blank line. */
export function markSections(rows: Row[]): Row[] {
  if (most(rows, namesSection)) return rows;
  const isSetOff = (index: number) =>
    index === 0 ||
    gapBetween(rows[index - 1], rows[index]) > 1 ||
    gapBetween(rows[index], rows[index + 1]) > 1;
  return rows.map((row, index) => (namesSection(row) && isSetOff(index) ? asTitle(row) : row));
}
