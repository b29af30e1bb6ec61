import { html } from 'lit-html';
import { until } from 'lit-html/directives/until.js';
import { when } from 'lit-html/directives/when.js';
import { isFailure } from '../../common/failure.ts';
import { faceAt, followFace, pairOf, setFaceLater, shownFace } from '../../decks/editing.ts';
import { isArt, type Face } from '../../game/face.ts';
import { mayHaveNotation } from '../../game/notation.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import { onFiles } from '../../ui/input/files.ts';
import { button } from '../../ui/widgets/button.ts';
import { loadNotation } from '../../ui/widgets/card-text.ts';
import { stillCard } from '../../ui/widgets/card.ts';
import { askForCrop } from '../../ui/widgets/crop.ts';
import { filePicker, labelled } from '../../ui/widgets/form.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { actions, smallPrint } from '../../ui/widgets/panel.ts';
import type { Needs } from '../screen.ts';
import { openDraftDialog } from './draft-dialog.ts';
import type { Draft } from './draft.ts';
import { textArea } from './fields.ts';
import type { Listen } from './listening.ts';
import { faceFrom, faceWith, originals, SOUND_FILES } from './media-file.ts';
import { createPictureSearch } from './picture-search.ts';

const EXAMPLES = String.raw`x^2, $\frac{2}{3}$, \ce{H2O}, 猫[ねこ]`;

export const faceTitle = (face: number): string =>
  t(face % 2 ? 'editor.second-of' : 'editor.first-of', { number: String(pairOf(face) + 1) });

/** Says which formula of a text cannot be set, if any. */
const formulaAlert = (text = '') =>
  when(
    mayHaveNotation(text),
    () => html`${until(loadNotation().then((part) => errorAlert(part?.faultIn(text))))}`,
  );

/** All of one side: its text, picture and sound, and with the first side the pair's note. */
export function openFaceDialog(
  draft: Draft,
  index: number,
  listen: Listen,
  { device, signal }: Needs<'device' | 'signal'>,
) {
  const find = followFace(draft.deck(), index);
  const set = setFaceLater(draft.deck(), index);
  const edit = (fields: Face, run?: string) => draft.edit(set(fields), run);
  const search = createPictureSearch(draft.deck(), index % 2, edit, () => dialog.repaint());
  let recording: AbortController | undefined;
  let failure: KnownFailure | undefined;

  function report(outcome: KnownFailure | undefined) {
    failure = outcome;
    dialog.repaint();
  }

  async function take([file]: Blob[]) {
    const fields = file && (await faceFrom(file, draft, device));
    if (fields) edit(fields);
    report(
      fields ? undefined : { cause: 'unusable', detail: file instanceof File ? file.name : '' },
    );
  }

  async function cropPhoto(picture: string, alt: string | undefined) {
    const answer = await askForCrop(picture);
    if (!answer) return;
    // An original may have been moved or deleted since it was chosen.
    const cut = (from: ImageBitmapSource) => device.crop(from, answer.crop);
    const media = await cut(originals.get(picture) ?? answer.photo).catch(() => cut(answer.photo));
    edit({ ...(await faceWith(media, draft)), alt });
  }

  async function record() {
    recording = new AbortController();
    report(undefined);
    const recorded = await device.record(AbortSignal.any([dialog.signal, recording.signal]));
    recording = undefined;
    report(isFailure(recorded) ? recorded : undefined);
    if (!isFailure(recorded) && recorded.size > 0) await take([recorded]);
  }

  const textField = (label: string, face: Face, field: 'text' | 'alt' | 'note') =>
    labelled(
      label,
      textArea(face[field], (typed) => edit({ [field]: typed }, `${field} ${index}`)),
    );

  const pictureTools = ({ picture, alt }: Face) =>
    actions(
      filePicker('picture', t('editor.picture'), take, { accept: 'image/*' }),
      filePicker('camera', t('editor.camera'), take, { accept: 'image/*', capture: true }),
      when(picture, (key) => [
        when(!isArt(key), () => button('crop', t('editor.crop'), () => cropPhoto(key, alt))),
        button('bin', t('editor.no-picture'), () => edit({ picture: '' })),
      ]),
    );

  const soundTools = (face: Face) =>
    actions(
      when(face.sound ?? face.text, () =>
        button('sound', t('editor.listen'), () => listen(face).then(report)),
      ),
      recording
        ? button('stop', t('editor.stop'), () => recording?.abort(), 'danger')
        : button('microphone', t('editor.record'), record),
      filePicker('upload', t('editor.sound'), take, { accept: SOUND_FILES }),
      when(face.sound, () => button('bin', t('editor.no-sound'), () => edit({ sound: '' }))),
    );

  function content() {
    const found = find(draft.deck());
    if (found === null) return errorAlert({ cause: 'no-pair' });
    const face = shownFace(draft.deck(), found);
    const mate = faceAt(draft.deck(), found % 2 ? found - 1 : found + 1);
    return [
      html`<div class="proof">
        <span class="slot" aria-hidden="true">${stillCard(face)}</span>
        ${textField(t('editor.text'), face, 'text')}
      </div>`,
      when(!face.picture, () => smallPrint(t('editor.notation', { examples: EXAMPLES }))),
      formulaAlert(face.text),
      html`<section>
        ${search(face, mate)} ${pictureTools(face)}
        ${when(face.picture, () => textField(t('editor.alt'), face, 'alt'))}
      </section>`,
      html`<section>${soundTools(face)} ${errorAlert(failure)}</section>`,
      when(
        found % 2 === 0,
        () => html`<section>${textField(t('editor.note'), face, 'note')}</section>`,
      ),
    ];
  }

  const dialog = openDraftDialog(faceTitle(index), content, draft, signal);
  onFiles(take, dialog.signal, 'dialog');
}
