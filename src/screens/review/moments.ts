import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { faceSeen } from '../../game/cards.ts';
import { momentsOf, type Moment } from '../../game/moments.ts';
import { isCalm } from '../../game/player.ts';
import type { View } from '../../game/view.ts';
import { number, t } from '../../i18n/messages.ts';
import { faceName } from '../../i18n/names.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { seatLabel } from '../../ui/widgets/seat-label.ts';
import type { Jump } from './timeline.ts';

/** For each player, the turns that tell memory from luck. */
export function momentPanels(view: View, jump: Jump) {
  if (isCalm(view) || view.rules.open) return nothing;
  const all = momentsOf(view);
  const kinds = ['recalled', 'missed', 'lucky', view.seats.length > 1 ? 'gift' : 'again'] as const;

  function cardButton({ turn, card }: Moment) {
    const face = faceSeen(view, card);
    const label = t('review.moment', { turn: number(turn + 1), face: faceName(face) });
    return html`<button
      class="slot"
      type="button"
      aria-label=${label}
      @click=${() => jump(turn, card)}
    >
      ${stillCard(face)}
    </button>`;
  }

  function group(seat: number, kind: Moment['kind']) {
    const found = all.filter((moment) => moment.seat === seat && moment.kind === kind);
    const showsCards = kind !== 'recalled' && found.length > 0;
    return html`<h3>${t(`moment.${kind}`, { number: found.length })}</h3>
      ${when(showsCards, () => html`<div class="row">${found.map(cardButton)}</div>`)}`;
  }

  return view.seats.map(
    (_, seat) =>
      html`<section class="panel moments">
        <h2>${seatLabel(view, seat)}</h2>
        ${kinds.map((kind) => group(seat, kind))}
      </section>`,
  );
}
