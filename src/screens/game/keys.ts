import { range } from '../../common/list.ts';
import { coordinate, LETTERS } from '../../game/grid.ts';
import type { View } from '../../game/view.ts';
import { boardArrows } from '../../ui/board/arrows.ts';
import type { Board } from '../../ui/board/board.ts';
import type { Commands } from '../../ui/input/keys.ts';

/** The keys of one coordinate follow each other within this many ms. */
const TYPING = 2000;

interface Keyboard {
  view: () => View;
  board: Board;
  help: () => void;
}

export function gameKeys({ view, board, help }: Keyboard): Commands {
  let typed = { text: '', at: 0 };

  const letter = (text: string) => (event: KeyboardEvent) =>
    (typed = { text, at: event.timeStamp });

  /** A digit ends a coordinate if it can; by itself it asks a question. */
  function digit({ key, timeStamp }: KeyboardEvent) {
    const text = timeStamp - typed.at < TYPING ? typed.text + key : '';
    const card = view().cards.findIndex((_, place) => coordinate(view(), place) === text);
    const followsLetter = text.length === 2; // a mistyped coordinate, not a question
    typed = { text: card < 0 ? '' : text, at: timeStamp };
    if (card >= 0) board.cardAt(card)?.focus();
    else if (!followsLetter) {
      void import('./questions.ts').then(({ answer }) => answer(key, view()));
    }
  }

  const typing: Required<Commands>['keydown'] = {};
  for (const key of LETTERS) typing[key] = typing[key.toLowerCase()] = letter(key);
  for (const key of range(10)) typing[key] = digit;

  return {
    keydown: {
      ...boardArrows(board, view),
      '?': help,
      ...typing,
    },
  };
}
