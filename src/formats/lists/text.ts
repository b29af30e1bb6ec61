import type { FileFailure } from '../failure.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import type { Choices, Reading } from '../reading.ts';
import { dropBullet } from './bullets.ts';
import { rejoinProse, splitAtFirst, splitDelimited } from './delimited.ts';
import { readPreamble, type Preamble } from './preamble.ts';
import { isFilled, linesOf, type Row } from './row.ts';
import { semicolonRows, styleOf, type Style } from './separator.ts';
import { readSheet } from './sheet.ts';
import { keepHeading, splitTyped } from './typed.ts';

/** Text of another kind: a web page, XML or JSON. */
const MARKUP = /^\s*(<\?xml|<!doctype html>\s*<|<html[^>]*>\s*<|<svg\s|(\[\s*)?\{\s*"[^"]*":)/i;

/** Separators of programs, which also quote. Any other is taken at its word. */
const DELIMITERS = ['\t', ',', ';', '|'];

/** One column may still be quoted, so it is split at a character that no list holds. */
const UNUSED = '\0';

/** What Markdown puts around a list, and under the header of a table. */
const FENCE = /^```\w*(?=\n)|(?<=\n)```\s*$/g;
const RULER = /^[|: ]*---[-|: ]*$/;

/** Reads a list that was pasted, typed or exported as text. */
export function readText(text: string, choices: Choices = {}): Reading | FileFailure {
  if (text.length > MAX_FILE_BYTES) return { cause: 'file-too-large' };
  if (!isFilled(text)) return { cause: 'empty' };
  if (text.includes('\0') || MARKUP.test(text)) return { cause: 'not-a-deck' };

  const plain = text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n');
  const preamble = readPreamble(plain.replace(FENCE, ''));
  const chosen = choices.separator ?? preamble.separator;
  const oneLine = semicolonRows(preamble.body, chosen);
  const body = oneLine?.join('\n') ?? preamble.body;

  const found = styleOf(body);
  const separator = chosen ?? found.separator;
  const style = { ...found, separator, typed: found.typed && separator === found.separator };
  const rows = rowsOf({ ...preamble, body }, style);
  const labels = preamble.labels && splitDelimited(preamble.labels, separator)[0]?.cells;
  return readSheet({ ...preamble, rows, separator, labels: labels || undefined }, choices);
}

function rowsOf(preamble: Preamble, { separator, typed, bulleted }: Style): Row[] {
  const { body, firstLine } = preamble;
  const tidy = (rows: Row[]) => (bulleted ? rows.map(dropBullet) : rows);
  const lines = () => linesOf(body, firstLine);

  if (separator === preamble.separator) return splitDelimited(body, separator, firstLine);
  if (typed) return keepHeading(splitTyped(tidy(lines()), separator), separator);
  if (separator === '') return tidy(splitDelimited(body, UNUSED, firstLine));
  if (!DELIMITERS.includes(separator)) return tidy(splitAtFirst(lines(), separator));
  const rows = splitDelimited(body, separator, firstLine);
  if (separator === '|') return tidy(rows.filter((row) => !RULER.test(row.text)));
  return tidy(separator === '\t' ? rows : rejoinProse(rows, separator));
}
