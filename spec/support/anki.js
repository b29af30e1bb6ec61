import { PbfWriter } from 'pbf';
import initSqlJs from 'sql.js';
import { range } from '../../src/common/list.ts';
import { zip } from '../formats/files.js';

export const FORMS = ['anki2', 'anki21', 'anki21b'];

const BASIC = {
  fields: ['Front', 'Back'],
  question: '{{Front}}',
  answer: '{{FrontSide}}<hr id=answer>{{Back}}',
};

const BLOCK = 2 ** 17;

/** A Zstandard frame of uncompressed blocks. Like Anki's, it does not say how large it is. */
function zstd(bytes) {
  const count = Math.ceil(bytes.length / BLOCK) || 1;
  const blocks = range(count).flatMap((index) => {
    const block = bytes.subarray(index * BLOCK, (index + 1) * BLOCK);
    const header = Buffer.alloc(3);
    header.writeUIntLE(block.length * 8 + Number(index === count - 1), 0, 3);
    return [header, block];
  });
  return Buffer.concat([Buffer.from('28b52ffd0058', 'hex'), ...blocks]);
}

/** A Protocol Buffers message, from its values by field number. */
function message(values) {
  const writer = new PbfWriter();
  for (const [field, value] of Object.entries(values)) {
    if (typeof value === 'number') writer.writeVarintField(Number(field), value);
    else writer.writeBytesField(Number(field), Buffer.from(value));
  }
  return writer.finish();
}

function catalogInJson(database, types, decks) {
  const byId = (items) => JSON.stringify({ ...items });
  const models = types.map(({ fields, question, answer }) => ({
    flds: fields.map((name) => ({ name })),
    tmpls: [{ qfmt: question, afmt: answer }],
  }));
  const named = decks.map((name) => ({ name }));
  database.run('insert into col values (11, ?, ?)', [byId(models), byId(named)]);
}

function catalogInTables(database, types, decks) {
  database.run(`insert into col values (18, '', '');
    create table fields (ntid, ord, name collate nocase, config, primary key (ntid, ord)) without rowid;
    create table templates (ntid, ord, name collate nocase, config, primary key (ntid, ord)) without rowid;
    create table decks (id integer primary key, name collate nocase, kind);
    create unique index field_names on fields (name, ntid);
    create unique index deck_names on decks (name)`);
  for (const [id, { fields, question, answer }] of types.entries()) {
    for (const [ord, name] of fields.entries()) {
      database.run("insert into fields values (?, ?, ?, '')", [id, ord, name]);
    }
    const config = message({ 1: question, 2: answer });
    database.run("insert into templates values (?, 0, 'Card 1', ?)", [id, config]);
  }
  for (const [id, name] of decks.entries()) {
    database.run("insert into decks values (?, ?, '')", [id, name.replaceAll('::', '\x1f')]);
  }
  // Only Anki has this collation, so its name is written in afterwards.
  database.run(`pragma writable_schema = on;
    update sqlite_master set sql = replace(sql, 'nocase', 'unicase')`);
}

async function collection(notes, writeCatalog) {
  const database = new (await initSqlJs()).Database();
  const whole = notes.map((note) => ({ type: BASIC, deck: 'Words', ...note }));
  const types = [...new Set(whole.map(({ type }) => type))];
  const decks = [...new Set(['Default', ...whole.map(({ deck }) => deck)])];
  database.run(`create table col (ver, models, decks);
    create table notes (id integer primary key, mid, flds);
    create table cards (nid, did, odid, ord);
    create index cards_of_notes on cards (nid); begin`);
  for (const [id, { type, deck, fields }] of whole.entries()) {
    database.run('insert into notes values (?, ?, ?)', [
      id,
      types.indexOf(type),
      fields.join('\x1f'),
    ]);
    database.run('insert into cards values (?, ?, 0, 0)', [id, decks.indexOf(deck)]);
  }
  database.run('commit');
  writeCatalog(database, types, decks);
  return database.export();
}

/** The list of media in the newest form. */
export function mediaList(media) {
  const entryOf = ([name, { length }]) => message({ 1: name, 2: length });
  return zstd(Buffer.concat(Object.entries(media).map((item) => message({ 1: entryOf(item) }))));
}

/** An Anki package of notes, each `{ fields, type?, deck? }`, and media by name. */
export async function ankiPackage(form, notes, media = {}) {
  const isNewest = form === 'anki21b';
  const pack = isNewest ? zstd : (bytes) => bytes;
  return zip({
    'collection.anki2': await collection([{ fields: ['Please update Anki', '!'] }], catalogInJson),
    [`collection.${form}`]: pack(
      await collection(notes, isNewest ? catalogInTables : catalogInJson),
    ),
    media: isNewest ? mediaList(media) : { ...Object.keys(media) },
    ...Object.values(media).map(pack),
  });
}
