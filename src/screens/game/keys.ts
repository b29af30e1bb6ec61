import { range } from '../../common/list.ts';
import { coordinate, LETTERS } from '../../game/grid.ts';
import type { View } from '../../game/view.ts';
import { lastFlips, scoreLine, turnLine } from '../../i18n/narration.ts';
import type { Commands } from '../../ui/input/keys.ts';

/** The keys of one coordinate follow each other within this many ms. */
const TYPING = 2000;

interface Keyboard {
  view: () => View;
  cursor: () => number;
  turned: () => boolean;
  focus: (card: number) => void;
  say: (text: string) => void;
  help: () => void;
}

export function gameKeys({ view, cursor, turned, focus, say, help }: Keyboard): Commands {
  let typed = { text: '', at: 0 };

  /** Moves by columns and rows, as far as there are cards. */
  function step(across: number, down: number) {
    const { columns, cards } = view();
    const column = Math.max(0, Math.min(columns - 1, (cursor() % columns) + across));
    const card = (Math.floor(cursor() / columns) + down) * columns + column;
    if (cards[card]) focus(card);
    else if (across > 0) focus(cards.length - 1);
  }

  // Arrows follow the screen, also when the grid has turned a quarter.
  const arrow = (x: number, y: number) => () => (turned() ? step(y, -x) : step(x, y));

  const letter = (text: string) => (event: KeyboardEvent) =>
    (typed = { text, at: event.timeStamp });

  const questions: Record<string, (view: View) => string> = {
    1: scoreLine,
    2: turnLine,
    3: lastFlips,
  };

  /** A digit ends a coordinate if it can; by itself it asks a question. */
  function digit({ key, timeStamp }: KeyboardEvent) {
    const { columns, cards } = view();
    const text = timeStamp - typed.at < TYPING ? typed.text + key : '';
    const card = cards.findIndex((_, place) => coordinate(place, columns) === text);
    const followsLetter = text.length === 2; // a mistyped coordinate, not a question
    const question = questions[key];
    typed = { text: card < 0 ? '' : text, at: timeStamp };
    if (card >= 0) focus(card);
    else if (question && !followsLetter) say(question(view()));
  }

  const typing: Required<Commands>['keydown'] = {};
  for (const key of LETTERS) typing[key] = typing[key.toLowerCase()] = letter(key);
  for (const key of range(10)) typing[key] = digit;

  return {
    keydown: {
      ArrowLeft: arrow(-1, 0),
      ArrowRight: arrow(1, 0),
      ArrowUp: arrow(0, -1),
      ArrowDown: arrow(0, 1),
      Home: () => step(-Infinity, 0),
      End: () => step(Infinity, 0),
      '?': help,
      ...typing,
    },
  };
}
