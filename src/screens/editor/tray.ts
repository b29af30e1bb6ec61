import pictureFiles from 'built:pictures';
import { html, nothing } from 'lit-html';
import { at } from '../../common/list.ts';
import { artKeys } from '../../decks/built-in.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { t } from '../../i18n/messages.ts';
import { pictureName } from '../../i18n/names.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { field } from '../../ui/widgets/field.ts';
import { menu } from '../../ui/widgets/form.ts';
import { icon } from '../../ui/widgets/icon.ts';

/** The built-in art to place, and the bin, beside the editor's other tools. */
export function createTray(repaint: () => void) {
  let open = '';

  function choose(deck: string) {
    open = deck;
    repaint();
  }

  const piece = (picture: string) =>
    html`<button class="thumb" type="button" data-carry aria-label=${pictureName(picture)}>
      ${stillCard({ picture })}
    </button>`;

  return {
    art: (index: number) => at(artKeys(open, pictureFiles), index),
    draw: (tools: unknown) =>
      html`<div class="tray panel">
        <div class="tools">
          ${menu(t('editor.art'), {
            options: ['', ...Object.keys(pictureFiles)],
            value: open,
            name: (id) => (id ? deckTitle({ id }) : t('editor.art')),
            change: choose,
          })}
          <button
            class="round"
            type="button"
            data-zone="bin"
            aria-label=${t('editor.bin')}
            title=${t('editor.bin')}
          >
            ${icon('bin')}
          </button>
          ${tools}
        </div>
        ${open ? field.row({ zone: 'library', cards: artKeys(open, pictureFiles).map(piece) }) : nothing}
      </div>`,
  };
}
