/** Lists in which a pair takes two lines. */
import { meaningOf } from './labels.ts';
import { asTitle, gapBetween, type Row } from './row.ts';
import { commonest } from './tally.ts';

/** Lines as one row: the first is one side, and the rest are the other. */
function joined([first, ...rest]: [Row, ...Row[]]): Row {
  if (rest.length === 0) return first;
  const back = rest.map(({ text }) => text).join('\n');
  return { line: first.line, text: `${first.text}\n${back}`, cells: [first.text, back] };
}

/** Groups lines. Each joins the group before it, unless it starts a new one. */
function grouped(lines: readonly Row[], starts: (line: Row, group: Row[]) => boolean) {
  const groups: [Row, ...Row[]][] = [];
  for (const line of lines) {
    const group = groups.at(-1);
    if (!group || starts(line, group)) groups.push([line]);
    else group.push(line);
  }
  return groups;
}

const followsBlank = (line: Row, group: Row[]) => gapBetween(group.at(-1), line) > 1;

/** A blank line stands between pairs. */
export const splitBlocks = (lines: readonly Row[]): Row[] =>
  grouped(lines, followsBlank).map(joined);

/** The sides take turns, line by line, perhaps under a title. */
export function splitTurns(lines: readonly Row[]): Row[] {
  const [first, second] = lines;
  const title = first && lines.length % 2 && gapBetween(first, second) > 1 ? [asTitle(first)] : [];
  const pairs = grouped(lines.slice(title.length), (_, group) => group.length === 2);
  return [...title, ...pairs.map(joined)];
}

/** As in "Q:", "A 2:", "Q." and "Frage:". */
const labelPattern = (word: string) => `(${word}) ?\\d{0,5}(?:[:：]|\\.(?=\\s))`;

const ANY_LABEL = new RegExp(`(?:^|\\s)${labelPattern('\\p{L}{1,15}')}`, 'gu');

/** The labels in a line: initials, or words that could head a column. */
const labelsIn = ({ text }: Row): string[] =>
  Array.from(text.matchAll(ANY_LABEL), ([, word = '']) => word).filter(
    (word) => word.length === 1 || meaningOf(word),
  );

/** Each side has a label before it. A side may take several lines, or both may share one. */
export function splitLabelled(lines: readonly Row[]): Row[] {
  const labels = lines.flatMap(labelsIn);
  const usual = commonest(labels);
  const next = commonest(labels.filter((label) => label !== usual));
  const [question, answer] = new Set(labels.filter((label) => label === usual || label === next));
  if (!question || !answer) return [...lines];

  const asks = new RegExp(`^\\s*${labelPattern(question)}`);
  const answers = new RegExp(`^\\s*${labelPattern(answer)}`, 'm');
  const answersInLine = new RegExp(`\\s${labelPattern(answer)}`);
  const starts = (line: Row, group: Row[]) =>
    asks.test(line.text) || (followsBlank(line, group) && !answers.test(line.text));

  return grouped(lines, starts).map((group) => {
    const row = joined(group);
    const text = row.text.replace(asks, '');
    const found = asks.test(row.text) && (answers.exec(text) ?? answersInLine.exec(text));
    if (!found) return { ...row, cells: [text] };
    const back = text.slice(found.index + found[0].length);
    return { ...row, cells: [text.slice(0, found.index), back] };
  });
}
