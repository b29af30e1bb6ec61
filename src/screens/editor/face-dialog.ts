import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { isFailure } from '../../common/failure.ts';
import { faceAt, followFace, pairOf, setFaceLater } from '../../decks/editing.ts';
import { MAX_TEXT, type Face } from '../../game/face.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { filePicker } from '../../ui/widgets/form.ts';
import { button } from '../../ui/widgets/icon.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { actions } from '../../ui/widgets/panel.ts';
import { textField } from '../../ui/widgets/text-field.ts';
import type { Needs } from '../screen.ts';
import type { Draft } from './draft.ts';
import { faceFrom } from './media-file.ts';

export const faceTitle = (face: number): string =>
  t(face % 2 ? 'editor.second-of' : 'editor.first-of', { number: String(pairOf(face) + 1) });

/** One side's picture and sound. */
export function openFaceDialog(
  draft: Draft,
  index: number,
  { sound, device, signal }: Needs<'sound' | 'device' | 'signal'>,
) {
  const find = followFace(draft.deck(), index);
  const set = setFaceLater(draft.deck(), index);
  let recording: AbortController | undefined;
  let failure: KnownFailure | undefined;

  function edit(fields: Face, run?: string) {
    draft.edit(set(fields), run);
    dialog.repaint();
  }

  async function take([file]: Blob[]) {
    const fields = file && (await faceFrom(file, draft, device));
    const detail = file instanceof File ? file.name : '';
    failure = fields ? undefined : { cause: 'unusable', detail };
    if (fields) edit(fields);
    else dialog.repaint();
  }

  async function startRecording() {
    recording = new AbortController();
    dialog.repaint();
    const recorded = await device.record(AbortSignal.any([signal, recording.signal]));
    recording = undefined;
    failure = isFailure(recorded) ? recorded : undefined;
    dialog.repaint();
    if (!isFailure(recorded) && recorded.size > 0) await take([recorded]);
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
      when(face.sound, (key) => [
        button('play', t('editor.listen'), () => sound.play(key, signal)),
        button('bin', t('editor.no-sound'), removeSound),
      ]),
    );

  const dialog = openDialog(faceTitle(index), () => {
    const found = find(draft.deck());
    const face = found === null ? {} : faceAt(draft.deck(), found);
    return [
      html`<span class="slot proof" aria-hidden="true">${stillCard(face)}</span>`,
      pictureTools(face),
      when(face.picture, () => description(face)),
      soundTools(face),
      errorAlert(failure),
    ];
  });
  void dialog.closed.then(stopRecording);
}
