import { ranked, type Column } from '../../lists/columns.ts';
import type { Sides } from '../../lists/pairs.ts';
import type { NoteType } from './collection.ts';

/** A field that a template shows, as in `{{Word}}` or `{{furigana:Word}}`, and not one that it tests or has typed. */
const SHOWN = /\{\{(?![#^/]|type:)(?:[^{}:]*:)*([^{}:]*)\}\}/g;

/** The fields that a note type's question shows, and those that its answer adds. */
function halvesOf({ fields, question, answer }: NoteType): [number[], number[]] {
  const shownIn = (template: string) =>
    Array.from(template.matchAll(SHOWN), ([, name = '']) => fields.indexOf(name.trim()));
  const asked = shownIn(question);
  return [asked, shownIn(answer).filter((field) => !asked.includes(field))];
}

/** The likeliest field of the question, and of the answer. */
export function findFields(type: NoteType, columns: readonly Column[]): [number, number] {
  const order = ranked(columns).map(({ index }) => index);
  const [asked, answered] = halvesOf(type);
  const front = order.find((field) => asked.includes(field)) ?? order[0] ?? 0;
  const others = order.filter((field) => field !== front);
  return [front, others.find((field) => answered.includes(field)) ?? others[0] ?? front];
}

/** A field of pictures or sounds alone joins the side that Anki shows it with. */
export function withMediaFields(
  type: NoteType,
  columns: readonly Column[],
  [front, back]: [number, number],
): Sides {
  const halves = halvesOf(type);
  const isLoose = (field: number) =>
    columns[field]?.holds === 'media' && field !== front && field !== back;
  const beside = (field: number) =>
    halves.find((half) => half.includes(field))?.filter(isLoose) ?? [];
  const lent = beside(front);
  return [
    [front, ...lent],
    [back, ...beside(back).filter((field) => !lent.includes(field))],
  ];
}
