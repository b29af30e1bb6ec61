import type { View } from '../../game/view.ts';
import { lastFlips, scoreLine, turnLine } from '../../i18n/narration.ts';
import { announce } from '../../ui/announcer.ts';

const ANSWERS: Record<string, (view: View) => string> = { 1: scoreLine, 2: turnLine, 3: lastFlips };

/** Says what a digit asks about the game, if it asks anything. */
export function answer(digit: string, view: View) {
  const line = ANSWERS[digit]?.(view);
  if (line) void announce(line);
}
