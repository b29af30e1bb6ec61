import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import type { Crop } from '../../decks/media.ts';
import { t } from '../../i18n/messages.ts';
import { button } from './button.ts';
import { stillCard } from './card.ts';
import { openDialog } from './dialog.ts';
import { labelled, withField } from './form.ts';
import { actions } from './panel.ts';
import './crop.css';

const RANGES = { zoom: [1, 4], x: [0, 1], y: [0, 1] } as const;

/** Moves by a drag, as a share of all the way that there is to go. */
const slid = (from: number, dragged: number, room: number) =>
  room > 0 ? Math.min(1, Math.max(0, from - dragged / room)) : from;

/** Asks for a square of a photo. It answers with the photo as it was shown, too. */
export async function askForCrop(picture: string) {
  let crop: Crop = { zoom: 1, x: 0.5, y: 0.5 };
  let last: PointerEvent | undefined;
  let answer: { crop: Crop; photo: HTMLImageElement } | undefined;

  const shownPhoto = () => document.querySelector<HTMLImageElement>('.crop img');

  function change(fields: Partial<Crop>) {
    crop = { ...crop, ...fields };
    dialog.repaint();
  }

  function grab(event: PointerEvent) {
    (event.currentTarget as Element).setPointerCapture(event.pointerId);
    last = event;
  }

  function drag(event: PointerEvent) {
    const photo = shownPhoto();
    if (!photo || last?.pointerId !== event.pointerId) return;
    const { naturalWidth: width, naturalHeight: height, clientWidth: frame } = photo;
    const room = (length: number) => frame * ((crop.zoom * length) / Math.min(width, height) - 1);
    change({
      x: slid(crop.x, event.clientX - last.clientX, room(width)),
      y: slid(crop.y, event.clientY - last.clientY, room(height)),
    });
    last = event;
  }

  function accept() {
    const photo = shownPhoto();
    if (photo) answer = { crop, photo };
    dialog.close();
  }

  const slider = (field: keyof Crop) =>
    labelled(
      t(`crop.${field}`),
      html`<input
        type="range"
        dir="ltr"
        min=${RANGES[field][0]}
        max=${RANGES[field][1]}
        step="0.02"
        .value=${live(String(crop[field]))}
        @input=${withField(({ valueAsNumber }) => change({ [field]: valueAsNumber }))}
      />`,
    );

  const dialog = openDialog(t('editor.crop'), () => [
    html`<div
      class="slot crop"
      .style=${`--zoom:${crop.zoom};--place:${100 * crop.x}% ${100 * crop.y}%`}
      @pointerdown=${grab}
      @pointermove=${drag}
      @lostpointercapture=${() => (last = undefined)}
    >
      ${stillCard({ picture })}
    </div>`,
    html`<div class="sliders">${[slider('zoom'), slider('x'), slider('y')]}</div>`,
    actions(button('crop', t('editor.crop'), accept, 'primary')),
  ]);
  await dialog.closed;
  return answer;
}
