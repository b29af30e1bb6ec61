import { at } from '../../../common/list.ts';
import { readCell, summaryOf } from '../../lists/cell.ts';
import { describeColumns, languagesOf, unusedOf } from '../../lists/columns.ts';
import { pairsOf } from '../../lists/pairs.ts';
import { RAW_ROWS, type Row } from '../../lists/row.ts';
import { label, type Layout } from '../../reading.ts';
import type { Note, NoteType } from './collection.ts';
import { findFields, withMediaFields } from './fields.ts';

/**
 * The pairs of some notes. The fields are chosen among those of the commonest note type. Another
 * type follows if it has fields of the same names, and else keeps to its own question and answer.
 */
export function pairNotes(notes: readonly Note[], chosen?: [number, number]) {
  const types = byType(notes);
  const [mainType, mainRows] = at(types, 0);
  const main = tableOf(mainType, mainRows, chosen);

  const others = types.slice(1).map(([type, rows]) => {
    const [front = -1, back = -1] = (chosen ?? []).map((field) =>
      type.fields.indexOf(mainType.fields[field] ?? ''),
    );
    return tableOf(type, rows, front < 0 || back < 0 ? undefined : [front, back]);
  });
  const pairs = [main, ...others]
    .flatMap(({ rows, sides }) => rows.flatMap((row) => pairsOf(row, sides, true)))
    .sort((one, other) => one.line - other.line);

  const unused = unusedOf(main.columns, main.sides);
  const layout: Layout = {
    columns: main.fields,
    names: main.columns.map(({ name }) => name),
    unused,
    raw: mainRows.slice(0, RAW_ROWS).map(({ cells }) => label(cells.map(plainly).join(' │ '))),
    doubtful: unused.length > 0,
  };
  return { pairs, sides: languagesOf(main.columns, main.fields), layout };
}

const plainly = (field: string): string => summaryOf(readCell(field, true));

/** The notes as rows, for each note type: the commonest first. */
function byType(notes: readonly Note[]): [NoteType, Row[]][] {
  const types = new Map<NoteType, Row[]>();
  for (const [index, { type, fields }] of notes.entries()) {
    const rows = types.get(type) ?? [];
    rows.push({ line: index + 1, text: fields.join('\t'), cells: fields });
    types.set(type, rows);
  }
  return [...types].sort(([, one], [, other]) => other.length - one.length);
}

function tableOf(type: NoteType, rows: Row[], chosen?: [number, number]) {
  const columns = describeColumns(rows, type.fields, true);
  const fields = chosen ?? findFields(type, columns);
  return { rows, columns, fields, sides: withMediaFields(type, columns, fields) };
}
