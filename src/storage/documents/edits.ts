import * as v from 'valibot';
import { Count, Id, Label } from '../../common/schemas.ts';
import { DECK } from './deck.ts';
import { defineDocument } from './document.ts';

/** A change to a deck, numbered by the editor that made it, so that it is stored exactly once. */
export const NumberedChange = v.object({
  editor: Id,
  number: Count,
  before: DECK.schema,
  after: DECK.schema,
  places: v.array(v.tuple([Label, v.nullable(Label)])),
});
export type NumberedChange = v.InferOutput<typeof NumberedChange>;

/** The changes to one deck that are on show, but may not have reached the database. */
export const EDITS = defineDocument({
  folder: 'edits/',
  version: 1,
  upgrades: [],
  schema: v.object({ version: v.literal(1), changes: v.array(NumberedChange) }),
  media: ({ changes }) => changes.flatMap(({ after }) => DECK.media(after)),
});

/** For each of the latest editors, the number of its last change that the database holds. */
export const RECEIPTS = defineDocument({
  folder: 'receipts',
  version: 1,
  upgrades: [],
  schema: v.object({ version: v.literal(1), editors: v.array(v.tuple([Id, Count])) }),
  media: () => [],
});
