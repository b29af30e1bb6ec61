import type { Failure } from '../common/failure.ts';

/** Why a text or file gave nothing. */
export type FileFailure = Failure<
  | 'empty'
  | 'no-pairs' // a deck of a known kind, with nothing in it
  | 'cut-off'
  | 'damaged' // detail: the file or field that is wrong
  | 'locked' // by a password
  | 'not-a-deck'
  | 'media-file' // a picture or sound, given where a list belongs
  | 'document' // a PDF, or a word processor's file
  | 'other-spreadsheet' // .xls, .ods or Numbers
  | 'other-h5p' // detail: the kind that it is
  | 'backup-file'
  | 'game-file'
  | 'newer-version'
  | 'too-many-pairs'
  | 'file-too-large'
  | 'backup-too-large'
  | 'unpacks-too-large'
>;
