import { when } from 'lit-html/directives/when.js';
import { MAX_DECK_PAIRS } from '../../decks/deck.ts';
import { addPair, setFaceLater } from '../../decks/editing.ts';
import type { Face } from '../../game/face.ts';
import { newId } from '../../table/system.ts';
import { list, t } from '../messages.ts';
import { alert } from '../widgets/page.ts';
import { progressBar } from '../widgets/panel.ts';
import type { Draft } from './draft.ts';
import { faceFrom } from './intake.ts';

/** Adds to a draft, and tells how far that has come and what could not be added. */
export function createAdder(draft: Draft, repaint: () => void) {
  const waiting = { done: 0, count: 0 };
  let error = '';

  function append(face: Face, run?: string) {
    if (draft.deck().pairs.length < MAX_DECK_PAIRS) {
      return draft.edit(addPair({ id: newId().slice(0, 10), faces: [face, face] }), run);
    }
    error = t('fault.too-many-pairs');
    repaint();
  }

  /** Puts the files on one side, or with `null` makes a pair of each. True if all were usable. */
  async function addFiles(files: File[], side: number | null) {
    const run = newId();
    const setSide = side === null ? null : setFaceLater(draft.deck(), side);
    const unusable: string[] = [];
    error = '';
    waiting.count += files.length;
    for (const file of files) {
      repaint();
      const face = await faceFrom(file, draft).catch(() => null);
      if (!face) unusable.push(file.name);
      else if (setSide) draft.edit(setSide(face));
      else append(face, run);
      waiting.done++;
    }
    if (waiting.done === waiting.count) waiting.done = waiting.count = 0;
    if (unusable.length > 0) error = t('editor.unusable', { names: list(unusable) });
    repaint();
    return error === '';
  }

  const status = () => [
    when(waiting.count > 0, () => progressBar(t('editor.progress'), waiting.done, waiting.count)),
    alert(error),
  ];

  return { addBlank: () => append({}), addFiles, status };
}
