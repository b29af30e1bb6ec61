import { at } from '../../common/list.ts';
import { halfOf } from '../../game/grid.ts';
import type { View } from '../../game/view.ts';
import { t } from '../../i18n/messages.ts';
import { cardLine, placeName } from '../../i18n/table-lines.ts';

/** What a screen reader calls a card. */
export function cardLabel(view: View, card: number, isHint: boolean): string {
  const shown = at(view.cards, card);
  if (shown.state === 'open') {
    return isHint ? t('card.hint', { card: cardLine(view, card) }) : cardLine(view, card);
  }
  if (shown.state === 'up') {
    return view.rules.open
      ? t('card.chosen', { card: cardLine(view, card) })
      : cardLine(view, card);
  }
  if (shown.state === 'matched') {
    return t('card.won', { card: cardLine(view, card), name: at(view.seats, shown.owner).name });
  }
  const place = placeName(view, card);
  const half = halfOf(view, card) ? 'card.answer' : 'card.question';
  const label = t(view.rules.split ? half : 'card.down', { place });
  return isHint ? t('card.hint', { card: label }) : label;
}
