import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at, range } from '../../common/list.ts';
import { whilePageIs } from '../../common/page-life.ts';
import { toFrames } from '../../formats/qr-frames.ts';
import { seeded, shuffled } from '../../game/random.ts';
import { number, t } from '../../i18n/messages.ts';
import { qrCode } from '../../ui/widgets/qr.ts';

/** Several exposures of a phone's camera, in ms. */
const FRAME_TIME = 140;

/** A payload as QR codes. If it takes more than one, they show in turn. */
export function createCodes(
  payload: Uint8Array<ArrayBuffer>,
  seed: string,
  repaint: () => void,
  signal: AbortSignal,
) {
  const frames = toFrames(payload);
  const codes: unknown[] = []; // each is drawn when it is first shown
  const random = seeded(seed);
  let round: number[] = [];
  let frame = 0;

  // Each round has a new order, so a camera that misses every nth frame still gets them all.
  function advance() {
    if (round.length === 0) round = shuffled(range(frames.length), random);
    frame = round.pop() ?? 0;
    repaint();
  }

  function cycle() {
    const timer = setInterval(advance, FRAME_TIME);
    return () => clearInterval(timer);
  }

  function counter() {
    const text = `${number(frame + 1)} / ${number(frames.length)}`;
    return html`<small class="centred" aria-hidden="true">${text}</small>`;
  }

  if (frames.length > 1) whilePageIs('visible', cycle, signal);
  return () => {
    codes[frame] ??= qrCode(at(frames, frame), t('send.code'));
    return [html`<p>${t('send.how')}</p>`, codes[frame], when(frames.length > 1, counter)];
  };
}
