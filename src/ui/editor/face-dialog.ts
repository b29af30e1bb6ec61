import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { faceAt, pairOf, setFaceLater } from '../../decks/editing.ts';
import { MAX_TEXT, type Face } from '../../game/face.ts';
import { record } from '../../platform/capture.ts';
import { playSound } from '../../platform/voice.ts';
import { t } from '../messages.ts';
import { stillCard } from '../widgets/card.ts';
import { openDialog } from '../widgets/dialog.ts';
import { filePicker } from '../widgets/form.ts';
import { button } from '../widgets/icon.ts';
import { alert } from '../widgets/page.ts';
import { actions } from '../widgets/panel.ts';
import { textField } from '../widgets/text-field.ts';
import type { Draft } from './draft.ts';
import { faceFrom } from './intake.ts';

export const faceTitle = (face: number): string =>
  t(face % 2 ? 'editor.second-of' : 'editor.first-of', { number: String(pairOf(face) + 1) });

/** One side's picture and sound. */
export function openFaceDialog(draft: Draft, index: number, signal: AbortSignal) {
  const set = setFaceLater(draft.deck(), index);
  let recording: AbortController | undefined;
  let error = '';

  function edit(fields: Face, run?: string) {
    draft.edit(set(fields), run);
    dialog.repaint();
  }

  async function take([file]: Blob[]) {
    const fields = file && (await faceFrom(file, draft));
    error = fields ? '' : t('editor.unusable', { names: file instanceof File ? file.name : '' });
    if (fields) edit(fields);
    else dialog.repaint();
  }

  async function startRecording() {
    recording = new AbortController();
    dialog.repaint();
    const sound = await record(AbortSignal.any([signal, recording.signal]));
    recording = undefined;
    error = typeof sound === 'string' ? t(`microphone.${sound}`) : '';
    dialog.repaint();
    if (typeof sound !== 'string' && sound.size > 0) await take([sound]);
  }

  const removePicture = () => edit({ picture: '' });
  const removeSound = () => edit({ sound: '' });
  const stopRecording = () => recording?.abort();

  const pictureTools = ({ picture }: Face) =>
    actions(
      filePicker('picture', t('editor.picture'), take, { accept: 'image/*' }),
      filePicker('camera', t('editor.camera'), take, { accept: 'image/*', capture: true }),
      when(picture, () => button('bin', t('editor.no-picture'), removePicture)),
    );

  const description = ({ alt = '' }: Face) =>
    textField(t('editor.alt'), {
      value: alt,
      maxLength: MAX_TEXT,
      change: (typed) => edit({ alt: typed }, `alt ${index}`),
    });

  const soundTools = (face: Face) =>
    actions(
      recording
        ? button('stop', t('editor.stop'), stopRecording, 'danger')
        : button('microphone', t('editor.record'), startRecording),
      filePicker('sound', t('editor.sound'), take, { accept: 'audio/*' }),
      when(face.sound, (sound) => [
        button('play', t('editor.listen'), () => playSound(sound, signal)),
        button('bin', t('editor.no-sound'), removeSound),
      ]),
    );

  const dialog = openDialog(faceTitle(index), () => {
    const face = faceAt(draft.deck(), index);
    return [
      html`<span class="slot proof" aria-hidden="true">${stillCard(face)}</span>`,
      pictureTools(face),
      when(face.picture, () => description(face)),
      soundTools(face),
      alert(error),
    ];
  });
  void dialog.closed.then(stopRecording);
}
