import type { FileFailure } from '../failure.ts';
import { MAX_FILE_BYTES } from '../limits.ts';
import { withLayout, type Choices, type Reading } from '../reading.ts';
import { hasBullet, isBulleted, withoutBullets } from './bullets.ts';
import { splitDelimited } from './delimited.ts';
import { mayBeHtml, usesHtml } from './html.ts';
import { withoutMarkdown } from './markdown.ts';
import { brokenIntoLines } from './one-line.ts';
import { readPreamble, type Preamble } from './preamble.ts';
import { markRemarks } from './remarks.ts';
import { isFilled, linesOf, RAW_ROWS, rawOf, type Row } from './row.ts';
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
  const bulleted = hasBullets(list) ? bulletedLines(list, firstLine) : undefined;
  const plain = bulleted ? withoutBullets(list) : list;

  const { shape, doubtful } = findShape(plain, chosen);
  const rows = markRemarks(shape.split(plain, firstLine), shape, bulleted);
  // A cell of several lines may be the work of stray quotes.
  const spansLines = shape.separator !== '\n' && rows.some((row) => row.text.includes('\n'));
  return { rows, separator: shape.separator, doubtful: doubtful || spansLines || list !== tidy };
}

/** With nothing else to split at, the "1." before a tab is a side: a sheet of ordinals. */
function hasBullets(list: string): boolean {
  const sample = sampleOf(list);
  const lines = linesOf(sample).map(({ text }) => text);
  const mayBeOrdinals = lines.every((line) => /^\d+\.\t/.test(line));
  if (mayBeOrdinals && findShape(withoutBullets(sample)).shape.separator === '') return false;
  return isBulleted(lines);
}

const bulletedLines = (list: string, firstLine: number): Set<number> =>
  new Set(linesOf(list, firstLine).flatMap(({ line, text }) => (hasBullet(text) ? line : [])));
