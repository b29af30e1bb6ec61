import type { FileFailure } from '../failure.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { withLayout, type Choices, type Reading } from '../reading.ts';
import { bulletIn, withoutBullets } from './bullets.ts';
import { splitDelimited } from './delimited.ts';
import { mayBeHtml, usesHtml } from './html.ts';
import { withoutMarkdown } from './markdown.ts';
import { brokenIntoLines } from './one-line.ts';
import { readPreamble, type Preamble } from './preamble.ts';
import { markRemarks } from './remarks.ts';
import { hasTwoSides, isFilled, linesOf, RAW_ROWS, rawOf, type Row } from './row.ts';
import { findShape, sampleOf } from './scoring.ts';
import { readSheet } from './sheet.ts';

/** Text of another kind: a web page, XML or JSON. */
const MARKUP = /^\s*(<\?xml|<!doctype html>\s*<|<html[^>]*>\s*<|<svg\s|(\[\s*)?\{\s*"[^"]*":)/i;

/** Reads a list that was pasted, typed or exported as text. */
export function readText(text: string, choices: Choices = {}): Reading | FileFailure {
  if (text.length > MAX_FILE_BYTES) return { cause: 'file-too-large' };
  if (!isFilled(text)) return { cause: 'empty' };
  if (text.includes('\0') || MARKUP.test(text)) return { cause: 'not-a-deck' };

  const preamble = readPreamble(text.replace(/^\ufeff+/, '').replace(/\r\n?/g, '\n'));
  const { body } = preamble;
  const { rows, separator, doubtful } = splitList(preamble, choices.separator);
  const labels = preamble.labels && splitDelimited(preamble.labels, separator)[0]?.cells;

  // Anki has always exported with tabs, but has not always said whether it writes HTML.
  const seemsHtml = preamble.html === undefined && separator === '\t' && usesHtml(body);
  const html = mayBeHtml(body) ? (choices.html ?? preamble.html ?? seemsHtml) : undefined;

  const sheet = { ...preamble, rows, html: html ?? preamble.html, labels: labels || undefined };
  const raw = rawOf(linesOf(body, 1, RAW_ROWS));
  return withLayout(readSheet(sheet, choices), {
    separator,
    html,
    raw,
    doubtful: doubtful || seemsHtml,
  });
}

interface Split {
  rows: Row[];
  separator: string;
  doubtful: boolean;
}

function splitList(preamble: Preamble, chosen?: string): Split {
  const { body, firstLine, separator, headless } = preamble;
  if (separator && (chosen ?? separator) === separator) {
    return { rows: splitDelimited(body, separator, firstLine), separator, doubtful: false };
  }

  const tidy = headless ? body : withoutMarkdown(body);
  const list = headless ? body : brokenIntoLines(tidy, chosen);
  const { bullet, mayBeSides } = bulletsOf(list, chosen);
  const bulleted = bullet && linesWith(bullet, list, firstLine);
  const plain = bullet ? withoutBullets(list, bullet) : list;

  const { shape, doubtful } = findShape(plain, chosen);
  const rows = markRemarks(shape.split(plain, firstLine), shape, bulleted);
  const doubts = [
    doubtful,
    mayBeSides,
    list !== tidy,
    // A cell of several lines may be the work of stray quotes.
    shape.separator !== '\n' && rows.some((row) => row.text.includes('\n')),
    // What only some pairs begin with may be part of them, as in "1. Weltkrieg".
    rows.some((row) => hasTwoSides(row) && bulleted?.has(row.line) === false),
  ];
  return { rows, separator: shape.separator, doubtful: doubts.includes(true) };
}

/** With nothing else to split at, the "1." before a tab is taken for a side: a sheet of ordinals. */
function bulletsOf(list: string, chosen?: string) {
  const sample = sampleOf(list);
  const lines = linesOf(sample).map(({ text }) => text);
  const bullet = bulletIn(lines);
  const mayBeSides =
    bullet !== undefined &&
    lines.every((line) => /^\w+\.\t/.test(line)) &&
    findShape(withoutBullets(sample, bullet)).shape.separator === '';
  return { bullet: mayBeSides && chosen !== '' ? undefined : bullet, mayBeSides };
}

const linesWith = (bullet: RegExp, list: string, firstLine: number): Set<number> =>
  new Set(linesOf(list, firstLine).flatMap(({ line, text }) => (bullet.test(text) ? line : [])));
