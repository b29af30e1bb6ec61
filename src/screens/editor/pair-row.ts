import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import type { Pair } from '../../decks/deck.ts';
import { removePair, setFace, shownFace, swapSides } from '../../decks/editing.ts';
import { faceKey, type Face } from '../../game/face.ts';
import { t } from '../../i18n/messages.ts';
import { faceName } from '../../i18n/names.ts';
import { iconButton } from '../../ui/widgets/button.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { icon } from '../../ui/widgets/icon.ts';
import type { Draft } from './draft.ts';
import { faceTitle } from './face-dialog.ts';
import { textArea } from './fields.ts';

export interface RowIntents {
  openFace: (face: number) => void;
  listen: (face: Face) => unknown;
  repaint: () => void;
}

/** A side as its card, to be written on. The field lies over the text, and shows while it is used. */
function side(draft: Draft, index: number, { openFace, listen }: RowIntents) {
  const face = shownFace(draft.deck(), index);
  const { text, lang, picture, alt, sound, speak } = face;
  const title = faceTitle(index);
  const label = picture
    ? t('editor.move-picture', { face: faceName({ picture, alt }), side: title })
    : t('editor.add-media', { side: title });
  const prompt = (picture ?? sound) ? 'editor.caption' : index % 2 ? 'side.second' : 'side.first';
  const change = (typed: string) => draft.edit(setFace(index, { text: typed }), `text ${index}`);
  return html`<div class="side" data-zone="face" data-index=${index} ?data-blank=${!faceKey(face)}>
    <button class="thumb" type="button" ?data-carry=${Boolean(picture)} aria-label=${label}>
      ${picture ? stillCard({ picture }) : icon('picture')}
    </button>
    <label>
      <span aria-hidden="true">${stillCard({ text, lang })}</span>
      ${textArea(text, change, title, t(prompt))}
    </label>
    ${when(sound ?? (speak && text), () => iconButton('sound', t('editor.listen-to', { side: title }), () => listen(face)))}
    ${iconButton('edit', t('editor.media', { side: title }), () => openFace(index))}
  </div>`;
}

/** One pair with its tools. The second of twins only shows what the first makes of it. */
export function pairRow(draft: Draft, pair: Pair, index: number, intents: RowIntents) {
  const which = { number: String(index + 1) };
  function part() {
    draft.twins.part(pair);
    intents.repaint();
  }

  const handle = html`<button
    class="handle"
    type="button"
    data-carry
    aria-label=${t('editor.move', which)}
  >
    ${icon('grip')}
  </button>`;
  const rest = draft.twins.areTwins(pair)
    ? [
        html`<div class="side twin" aria-hidden="true">
          ${stillCard(shownFace(draft.deck(), 2 * index + 1))}
        </div>`,
        iconButton('link', t('editor.part', which), part),
      ]
    : [
        side(draft, 2 * index + 1, intents),
        iconButton('swap', t('editor.swap', which), () => draft.edit(swapSides(index))),
      ];
  const remove = iconButton('close', t('editor.remove', which), () =>
    draft.edit(removePair(index)),
  );
  return [handle, side(draft, 2 * index, intents), rest, remove];
}
