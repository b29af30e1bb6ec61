import { range } from '../../common/list.ts';
import { coordinate, LETTERS } from '../../game/grid.ts';
import type { View } from '../../game/view.ts';
import { boardArrows } from '../../ui/board/arrows.ts';
import type { Board } from '../../ui/board/board.ts';
import type { Commands } from '../../ui/input/keys.ts';

/** The keys of one coordinate or number follow each other within this many ms. */
const TYPING = 2000;

interface Keyboard {
  view: () => View;
  board: Board;
  help: () => void;
}

/** The card that has this coordinate, or this number on its back. */
const cardCalled = (view: View, name: string): number =>
  view.cards.findIndex(
    (_, card) =>
      coordinate(view, card) === name || (view.rules.numbers && String(card + 1) === name),
  );

export function gameKeys({ view, board, help }: Keyboard): Commands {
  let typed = { text: '', at: 0, revision: 0 };

  const letter = (text: string) => (event: KeyboardEvent) => keep(text, event);

  function keep(text: string, { timeStamp }: KeyboardEvent) {
    typed = { text, at: timeStamp, revision: view().revision };
  }

  /** A digit names a card if it can, and otherwise asks a question. After a 0 it always asks. */
  function digit(event: KeyboardEvent) {
    const goesOn = event.timeStamp - typed.at < TYPING && typed.revision === view().revision;
    const begun = goesOn ? typed.text : '';
    const tries = /^[A-Z0]$/.test(begun) ? [begun + event.key] : [begun + event.key, event.key];
    const name = tries.find((each) => cardCalled(view(), each) >= 0);
    keep(name ?? (event.key === '0' ? '0' : ''), event);
    if (name) board.cardAt(cardCalled(view(), name))?.focus();
    else if (!/^[A-Z]$/.test(begun)) {
      void import('./questions.ts').then(({ answer }) => answer(event.key, view()));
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
