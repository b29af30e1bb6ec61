import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { parFor, starsFor, turnsForTop } from '../../ai/par.ts';
import { tally } from '../../game/moments.ts';
import { isCalm } from '../../game/player.ts';
import { honoured } from '../../game/praise.ts';
import type { View } from '../../game/view.ts';
import { number, t } from '../../i18n/messages.ts';
import { lastFlips, resultLine, scoreLine } from '../../i18n/narration.ts';
import { outcomeLine } from '../../i18n/table-lines.ts';
import { button } from '../../ui/widgets/button.ts';
import { smallPrint } from '../../ui/widgets/panel.ts';
import { token } from '../../ui/widgets/token.ts';

/** The score, or for a solo game its stars and what all three take. */
function scoreOrStars(view: View) {
  if (view.seats.length > 1) return smallPrint(scoreLine(view));
  const par = parFor(view);
  if (par === null) return nothing;
  const stars = t('end.stars', { number: starsFor(tally(view, 0).guesses, par) });
  return smallPrint(`${stars} · ${t('review.top', { number: turnsForTop(par) })}`);
}

/** Who won, and a way to the turn that decided it. */
export function verdict(view: View, decisive: number | null, show: (turn: number) => void) {
  const toTurn = (turn: number) =>
    button('next', t('review.decisive', { turn: number(turn + 1) }), () => show(turn));
  return html`<section class="summary">
    ${honoured(view).map((seat) => token(view.seats, seat))}
    <div>
      <h2>${resultLine(view)}</h2>
      ${when(!isCalm(view), () => scoreOrStars(view))}
    </div>
    ${decisive === null ? nothing : toTurn(decisive)}
  </section>`;
}

/** All that a listener needs of one step: the flips, what came of them, and how the game stands. */
export function stepLine(view: View, ending: View | null): string {
  const result = view.turns.at(-1)?.result ?? 'open';
  return [
    lastFlips(view),
    outcomeLine(view, result),
    ...(result === 'match' ? [`${scoreLine(view)}.`] : []),
    ...(ending ? [resultLine(ending)] : []),
  ]
    .filter(Boolean)
    .join(' ');
}
