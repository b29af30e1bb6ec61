import * as v from 'valibot';
import { Homework, HOMEWORK_VERSION, isPlayable } from '../../homework/homework.ts';
import { answers, Markbook } from '../../homework/markbook.ts';
import { DECK } from './deck.ts';
import { defineDocument } from './document.ts';

/** Homework, as a file, a link or a markbook holds it. */
export const HOMEWORK = defineDocument<Homework>({
  folder: 'homework/',
  version: HOMEWORK_VERSION,
  upgrades: [],
  schema: v.object({ ...Homework.entries, deck: v.pipe(DECK.schema, v.check(isPlayable)) }),
  media: ({ deck }) => DECK.media(deck),
});

export const MARKBOOK = defineDocument<Markbook>({
  folder: HOMEWORK.folder,
  version: 1,
  upgrades: [],
  schema: v.pipe(
    v.object({ ...Markbook.entries, homework: HOMEWORK.schema }),
    v.check(({ homework, results }) => results.every((result) => answers(homework, result))),
  ),
  media: ({ homework }) => HOMEWORK.media(homework),
});
