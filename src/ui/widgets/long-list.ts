import { html, nothing } from 'lit-html';
import { t } from '../../i18n/messages.ts';
import { button } from './button.ts';

/** Shows the start of a list, and twice as much at each press of its button. */
export function longList(first: number, repaint: () => void) {
  let shown = first;
  const showMore = () => {
    shown *= 2;
    repaint();
  };
  return <Item>(items: readonly Item[], draw: (some: Item[]) => unknown) =>
    html`${draw(items.slice(0, shown))}
    ${items.length > shown ? html`<p>${button('add', t('action.more'), showMore)}</p>` : nothing}`;
}
