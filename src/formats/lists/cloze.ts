/** Anki marks what to ask for as `{{c1::answer}}` or `{{c1::answer::hint}}`, also one in another. */
const OPENING = /\{\{c([\d,]+)::/;
const TOKEN = new RegExp(`${OPENING.source}|\\}\\}`, 'g');

const BLANK = '…';

/** A note gives a question for each number, so a long one would give a great deal of text. */
const MAX_NOTE = 2000;

/** A run of text, and the deletions that it lies in. */
interface Run {
  text: string;
  within: Deletion[];
}

interface Deletion {
  numbers: string[];
}

export const hasCloze = (text: string): boolean => OPENING.test(text);

/** A question and its answer for each number in a note. None if it is too long, or about a picture. */
export function clozePairs(note: string): [question: string, answer: string][] {
  if (note.length > MAX_NOTE || note.includes('::image-occlusion:')) return [];
  const runs = runsOf(note);
  const numbers = new Set(runs.flatMap(({ within }) => within.flatMap((each) => each.numbers)));
  return [...numbers].map((number) => {
    let question = '';
    const answers = new Map<Deletion, string>();
    for (const { text, within } of runs) {
      const asked = within.find((deletion) => deletion.numbers.includes(number));
      if (!asked) question += text;
      else if (!answers.has(asked)) question += BLANK;
      if (asked) answers.set(asked, (answers.get(asked) ?? '') + text);
    }
    return [question, [...new Set(answers.values())].map((answer) => answer.trim()).join(', ')];
  });
}

function runsOf(note: string): Run[] {
  const runs: Run[] = [];
  let within: Deletion[] = [];
  let start = 0;
  for (const { 0: token, 1: numbers, index } of note.matchAll(TOKEN)) {
    if (!numbers && within.length === 0) continue; // braces of a formula
    const text = note.slice(start, index);
    runs.push({ text: numbers ? text : text.replace(/::.*/s, ''), within });
    within = numbers ? [...within, { numbers: numbers.split(',') }] : within.slice(0, -1);
    start = index + token.length;
  }
  return [...runs, { text: note.slice(start), within }];
}
