import { isFailure } from '../../common/failure.ts';
import { bytesOf } from '../../formats/file.ts';
import { mediaFromDataUrls } from '../../formats/homework/data-urls.ts';
import { readHomeworkPage } from '../../formats/homework/page.ts';
import type { Homework } from '../../homework/homework.ts';
import { answers, distinct, newMarkbook, withResults } from '../../homework/markbook.ts';
import { readCodes } from '../../homework/result-code.ts';
import type { Result } from '../../homework/result.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import type { Markbooks } from '../../storage/markbooks.ts';

/** Enters each code of a text in its markbook. Answers with those that are now there, and the rest. */
export async function takeCodes(text: string, markbooks: Markbooks) {
  const read = readCodes(text);
  const failures: KnownFailure[] = read.filter((code) => isFailure(code));
  if (read.length === 0 && text.trim()) failures.push({ cause: 'no-code' });
  const whole = distinct(read.filter((code): code is Result => !isFailure(code)));
  const books = whole.length > 0 ? await markbooks.list() : [];
  const results: Result[] = [];

  for (const book of books) {
    const own = whole.filter((result) => answers(book.homework, result));
    const filled = withResults(book, own);
    const failure = filled.results.length > book.results.length && (await markbooks.keep(filled));
    if (failure) failures.push(failure);
    else results.push(...own);
  }
  for (const result of whole) {
    const isForeign = !books.some(({ homework }) => answers(homework, result));
    if (isForeign) failures.push({ cause: 'code-foreign', detail: result.name });
  }
  return { results, failures };
}

/** Begins a markbook for homework that was made on another device, or deleted here. */
export async function takeHomeworkFile(
  file: File,
  markbooks: Markbooks,
): Promise<Homework | KnownFailure> {
  const bytes = await bytesOf(file);
  const parcel = isFailure(bytes) ? bytes : readHomeworkPage(new TextDecoder().decode(bytes));
  if (isFailure(parcel)) return parcel;
  const media = mediaFromDataUrls(Object.values(parcel.addresses));
  return (await markbooks.keep(newMarkbook(parcel.homework, Date.now()), media)) ?? parcel.homework;
}
