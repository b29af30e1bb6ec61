import { html } from 'lit-html';
import { repeat } from 'lit-html/directives/repeat.js';
import type { Pair } from '../../decks/deck.ts';
import { removePair, setFace, swapSides } from '../../decks/editing.ts';
import { MAX_TEXT, type Face } from '../../game/face.ts';
import { t } from '../../i18n/messages.ts';
import { faceName } from '../../i18n/names.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { icon, iconButton } from '../../ui/widgets/icon.ts';
import { textCell } from '../../ui/widgets/text-field.ts';
import type { Draft } from './draft.ts';
import { faceTitle } from './face-dialog.ts';

/** Rows beyond the screen that are drawn too, so that scrolling and Tab never meet a gap. */
const MARGIN = 5;

/** The pairs of a deck. Only those near the screen are in the page, so its size does not matter. */
export function createRows(draft: Draft, openFace: (face: number) => void, scroller: HTMLElement) {
  let span = { first: 0, last: 12 };

  function side(face: Face, index: number) {
    const { text = '', ...media } = face;
    const title = faceTitle(index);
    const hasMedia = (face.picture ?? face.sound) !== undefined;
    const label = face.picture
      ? t('editor.move-picture', { face: faceName(media), side: title })
      : t('editor.add-media', { side: title });
    const change = (typed: string) => draft.edit(setFace(index, { text: typed }), `text ${index}`);
    return html`<div class="side" data-zone="face" data-index=${index}>
      <button
        class="slot thumb"
        type="button"
        ?data-carry=${Boolean(face.picture)}
        aria-label=${label}
      >
        ${hasMedia ? stillCard(media) : icon('picture')}
      </button>
      ${textCell(title, { value: text, maxLength: MAX_TEXT, change })}
      ${iconButton('edit', t('editor.media', { side: title }), () => openFace(index))}
    </div>`;
  }

  function row({ faces }: Pair, index: number) {
    const which = { number: String(index + 1) };
    return html`<li class="pair" data-zone="pair" data-index=${index}>
      <button class="handle" type="button" data-carry aria-label=${t('editor.move', which)}>
        ${icon('grip')}
      </button>
      ${side(faces[0], 2 * index)} ${side(faces[1], 2 * index + 1)}
      ${iconButton('swap', t('editor.swap', which), () => draft.edit(swapSides(index)))}
      ${iconButton('close', t('editor.remove', which), () => draft.edit(removePair(index)))}
    </li>`;
  }

  return {
    draw() {
      const { pairs } = draft.deck();
      const first = Math.max(0, Math.min(span.first, pairs.length - 1));
      return html`<ol class="pairs" .style=${`--count:${pairs.length};--first:${first}`}>
        ${repeat(
          pairs.slice(first, span.last),
          ({ id }) => id,
          (pair, offset) => row(pair, first + offset),
        )}
      </ol>`;
    },

    /** Works out which rows are in sight. True if they are not the ones that were drawn. */
    measure(): boolean {
      const list = scroller.querySelector('.pairs')?.getBoundingClientRect();
      if (!list?.height) return false;
      const rowHeight = list.height / draft.deck().pairs.length;
      const before = span;
      span = {
        first: Math.max(0, Math.floor(-list.top / rowHeight) - MARGIN),
        last: Math.max(0, Math.ceil((innerHeight - list.top) / rowHeight)) + MARGIN,
      };
      return span.first !== before.first || span.last !== before.last;
    },
  };
}
