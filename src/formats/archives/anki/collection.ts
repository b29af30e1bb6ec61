import initSqlJs from 'sql.js/dist/sql-wasm-inline.js';
import * as v from 'valibot';
import { at } from '../../../common/list.ts';
import { MAX_ROWS } from '../../limits.ts';
import { jsonEntries } from '../json.ts';
import { textOf } from './protobuf.ts';

export interface NoteType {
  fields: string[];
  question: string; // the template of its first card, which names fields as in `{{Front}}`
  answer: string;
}

export interface Note {
  type: NoteType;
  fields: string[];
  deck: string; // of its first card, as in `German::Animals`
}

/** Asks the database, and checks each row of its answer. */
type Query = <Row>(sql: string, row: v.GenericSchema<unknown, Row>) => Row[];

/** The note types and the names of the decks, by id. */
interface Catalog {
  types: Map<string, NoteType>;
  decks: Map<string, string>;
}

/** Anki joins the fields of a note with this, and in newer files the levels of a deck's name. */
const JOINER = '\x1f';

const UNKNOWN: NoteType = { fields: [], question: '', answer: '' };

const Id = v.pipe(v.number(), v.transform(String));

/** SQLite refuses to read a table that names Anki's own collation, so this copy gets a plain one. */
const WITHOUT_UNICASE = `pragma writable_schema = on;
  update sqlite_master set sql = replace(sql, 'unicase', 'nocase');
  pragma writable_schema = reset`;

/** The notes of an Anki database, up to one more than the limit. It throws if that is damaged. */
export async function readNotes(bytes: Uint8Array): Promise<Note[]> {
  const database = new (await initSqlJs()).Database(bytes);
  const query: Query = (sql, row) =>
    v.parse(v.array(row), database.exec(`${sql} limit ${MAX_ROWS + 1}`)[0]?.values ?? []);
  try {
    database.run(WITHOUT_UNICASE);
    const [[version] = [0]] = query('select ver from col', v.tuple([v.number()]));
    const { types, decks } = version < 15 ? catalogInJson(query) : catalogInTables(query);
    // A card in a filtered deck remembers its own in `odid`.
    const homes = query(
      'select nid, iif(odid, odid, did), min(ord) from cards group by nid',
      v.tuple([Id, Id]),
    );
    const homeOf = new Map(homes);
    return query('select id, mid, flds from notes order by id', v.tuple([Id, Id, v.string()])).map(
      ([id, type, fields]) => ({
        type: types.get(type) ?? UNKNOWN,
        fields: fields.split(JOINER),
        deck: decks.get(homeOf.get(id) ?? '') ?? '',
      }),
    );
  } finally {
    database.close();
  }
}

const Named = v.object({ name: v.string() });

const Model = v.object({
  flds: v.array(Named),
  tmpls: v.array(v.object({ qfmt: v.string(), afmt: v.string() })),
});

/** Schema 11. */
function catalogInJson(query: Query): Catalog {
  const Row = v.tuple([jsonEntries(Model), jsonEntries(Named)]);
  const [models, decks] = at(query('select models, decks from col', Row), 0);
  const typeOf = ({ flds, tmpls: [first] }: v.InferOutput<typeof Model>): NoteType => ({
    fields: flds.map(({ name }) => name),
    question: first?.qfmt ?? '',
    answer: first?.afmt ?? '',
  });
  return {
    types: new Map(models.map(([id, model]) => [id, typeOf(model)])),
    decks: new Map(decks.map(([id, { name }]) => [id, name])),
  };
}

/** Schema 18. */
function catalogInTables(query: Query): Catalog {
  const Name = v.tuple([Id, v.string()]);
  const Template = v.tuple([Id, v.instance(Uint8Array)]);
  const types = new Map<string, NoteType>();
  for (const [id, config] of query('select ntid, config from templates where ord = 0', Template)) {
    types.set(id, { fields: [], question: textOf(config, 1), answer: textOf(config, 2) });
  }
  for (const [id, name] of query('select ntid, name from fields order by ntid, ord', Name)) {
    types.get(id)?.fields.push(name);
  }
  const decks = query('select id, name from decks', Name);
  return { types, decks: new Map(decks.map(([id, name]) => [id, name.replaceAll(JOINER, '::')])) };
}
