import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import { MAX_DECK_PAIRS } from '../../decks/deck.ts';
import { addPair, setFaceLater } from '../../decks/editing.ts';
import type { Device } from '../../device/device.ts';
import type { Face } from '../../game/face.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { list, t } from '../../i18n/messages.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { progressBar } from '../../ui/widgets/panel.ts';
import type { Draft } from './draft.ts';
import { faceFrom } from './media-file.ts';

/** Adds to a draft, and tells how far that has come and what could not be added. */
export function createAdder(draft: Draft, device: Device, repaint: () => void) {
  const waiting = { done: 0, count: 0 };
  let failure: KnownFailure | undefined;

  function append(face: Face, run?: string) {
    if (draft.deck().pairs.length < MAX_DECK_PAIRS) {
      return draft.edit(addPair({ id: newId().slice(0, 10), faces: [face, face] }), run);
    }
    failure = { cause: 'too-many-pairs' };
    repaint();
  }

  /** Puts the files on one side, or with `null` makes a pair of each. True if all were usable. */
  async function addFiles(files: File[], side: number | null) {
    const run = newId();
    const setSide = side === null ? null : setFaceLater(draft.deck(), side);
    const unusable: string[] = [];
    failure = undefined;
    waiting.count += files.length;
    for (const file of files) {
      repaint();
      const face = await faceFrom(file, draft, device);
      if (!face) unusable.push(file.name);
      else if (setSide) draft.edit(setSide(face));
      else append(face, run);
      waiting.done++;
    }
    if (waiting.done === waiting.count) waiting.done = waiting.count = 0;
    if (unusable.length > 0) failure = { cause: 'unusable', detail: list(unusable) };
    repaint();
    return !failure;
  }

  const status = () => [
    when(waiting.count > 0, () => progressBar(t('editor.progress'), waiting.done, waiting.count)),
    errorAlert(failure),
  ];

  return { addBlank: () => append({}), addFiles, status };
}
