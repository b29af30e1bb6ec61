import { ranked, type Column } from '../../lists/columns.ts';
import type { Sides } from '../../lists/pairs.ts';
import type { NoteType } from './collection.ts';

/** A field that a template shows, as in `{{Word}}` or `{{furigana:Word}}`, and not one that it tests or has typed. */
const SHOWN = /\{\{(?![#^/]|type:)(?:[^{}:]*:)*([^{}:]*)\}\}/g;

const TYPED = /\{\{type:(?:[^{}:]*:)*([^{}:]*)\}\}/g;

const fieldsIn = (template: string, use: RegExp, { fields }: NoteType) =>
  Array.from(template.matchAll(use), ([, name = '']) => fields.indexOf(name.trim()));

/** The fields that a note type's question shows, and those that its answer adds. */
function halvesOf(type: NoteType): [number[], number[]] {
  const asked = fieldsIn(type.question, SHOWN, type);
  const answered = [...fieldsIn(type.question, TYPED, type), ...fieldsIn(type.answer, SHOWN, type)];
  return [asked, answered.filter((field) => !asked.includes(field))];
}

/** The likeliest field of the question, and of the answer. A cloze, and what is typed in, come first. */
export function findFields(type: NoteType, columns: readonly Column[]): [number, number] {
  const order = ranked(columns).map(({ index }) => index);
  const [asked, answered] = halvesOf(type);
  const clozes = asked.filter((field) => columns[field]?.holds === 'cloze');
  const likeliest = (among: number[], ...wishes: number[][]) =>
    wishes.flatMap((wish) => among.filter((field) => wish.includes(field)))[0] ?? among[0];

  const front = likeliest(order, clozes, asked) ?? 0;
  const others = order.filter((field) => field !== front);
  return [front, likeliest(others, fieldsIn(type.question, TYPED, type), answered) ?? front];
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
