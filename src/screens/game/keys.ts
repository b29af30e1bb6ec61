import { range } from '../../common/list.ts';
import { coordinate, LETTERS } from '../../game/grid.ts';
import type { View } from '../../game/view.ts';
import { boardArrows } from '../../ui/board/arrows.ts';
import type { Board } from '../../ui/board/board.ts';
import type { Commands } from '../../ui/input/keys.ts';

/** The keys of one coordinate or number follow each other within this many ms. */
const TYPING = 2000;

const ENDS_TYPING = ['Enter', ' ', 'Backspace', 'Escape'];

interface Keyboard {
  view: () => View;
  board: Board;
  call: (card: number) => void; // its number has been typed
  help: () => void;
}

/** The card that has this coordinate, or this number on its back. */
const cardCalled = (view: View, name: string): number =>
  view.cards.findIndex(
    (_, card) =>
      coordinate(view, card) === name || (view.rules.numbers && String(card + 1) === name),
  );

export function gameKeys({ view, board, call, help }: Keyboard, signal: AbortSignal): Commands {
  let typed = { text: '', at: 0, turned: '' };

  /** Changes with each flip, which ends what was being typed. */
  const turned = () => view().turns.at(-1)?.cards.join() ?? '';

  const letter = (text: string) => (event: KeyboardEvent) => keep(text, event);

  function keep(text: string, { timeStamp }: KeyboardEvent) {
    typed = { text, at: timeStamp, turned: turned() };
  }

  /** Digits name a card if they can, and otherwise ask a question. After a 0 they always ask. */
  function digit(event: KeyboardEvent) {
    const goesOn = event.timeStamp - typed.at < TYPING && typed.turned === turned();
    const text = (goesOn ? typed.text : '') + event.key;
    const card = cardCalled(view(), text);
    const isNumber = view().rules.numbers && /^[1-9]/.test(text);
    keep(card >= 0 || isNumber || text === '0' ? text : '', event);
    if (isNumber) call(card);
    if (card >= 0) board.cardAt(card)?.focus();
    // The first digit of a number that no card has must not leave its own card ready for Enter.
    else if (isNumber) board.cardAt(board.cursor())?.closest<HTMLElement>('[role=row]')?.focus();
    else if (!/^[A-Z].$/.test(text)) {
      void import('./questions.ts').then(({ answer }) => answer(event.key, view()));
    }
  }

  // These are no commands, since they must still do what they usually do.
  addEventListener('keydown', (event) => ENDS_TYPING.includes(event.key) && keep('', event), {
    signal,
  });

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
