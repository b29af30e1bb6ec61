import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import { createQueue } from '../../common/queue.ts';
import { captionFrom } from '../../decks/caption.ts';
import { combined } from '../../decks/combining.ts';
import { MAX_DECK_PAIRS, type Deck } from '../../decks/deck.ts';
import { addPair, setFaceLater, type Edit } from '../../decks/editing.ts';
import type { Device } from '../../device/device.ts';
import { withoutBlanks, type Face } from '../../game/face.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { list } from '../../i18n/formatting.ts';
import { t } from '../../i18n/messages.ts';
import { errorAlert } from '../../ui/widgets/page.ts';
import { progressBar } from '../../ui/widgets/panel.ts';
import type { Draft } from './draft.ts';
import { faceFrom } from './media-file.ts';

/** So many photos are read side by side. Each takes some 50 MB while it is. */
const AT_ONCE = 3;

const newPairId = () => newId().slice(0, 10);

const addTwins = (face: Face) => addPair({ id: newPairId(), faces: [face, face] });

/** Adds to a draft, and tells how far that has come and what could not be added. */
export function createAdder(draft: Draft, device: Device, repaint: () => void) {
  const enqueue = createQueue();
  const waiting = { done: 0, count: 0 };
  let failure: KnownFailure | undefined;

  function grow(edit: Edit, run?: string) {
    const next = edit(draft.deck());
    const added = next.pairs.length - draft.deck().pairs.length;
    if (run === undefined) failure = undefined;
    if (next.pairs.length > MAX_DECK_PAIRS) failure = { cause: 'too-many-pairs' };
    else if (added === 0) failure = { cause: 'nothing-new' };
    else draft.edit(() => next, run);
    if (failure) repaint();
    return !failure;
  }

  /** Puts the files on one side, or with `null` makes a pair of each. True if all were usable. */
  function addFiles(files: File[], side: number | null) {
    const run = newId();
    const setSide = side === null ? null : setFaceLater(draft.deck(), side);
    const unusable: string[] = [];
    failure = undefined;
    waiting.count += files.length;
    return enqueue(async () => {
      const reading: ReturnType<typeof faceFrom>[] = [];
      for (const [index, file] of files.entries()) {
        const next = files.slice(reading.length, index + AT_ONCE);
        reading.push(...next.map((each) => faceFrom(each, draft, device)));
        repaint();
        const face = await reading[index];
        const text = face?.picture && captionFrom(file.name);
        if (!face) unusable.push(file.name);
        else if (setSide) draft.edit(setSide(face));
        else grow(addTwins(withoutBlanks({ ...face, text })), run);
        waiting.done++;
      }
      if (waiting.done === waiting.count) waiting.done = waiting.count = 0;
      if (unusable.length > 0) failure = { cause: 'unusable', detail: list(unusable) };
      repaint();
      return !failure;
    });
  }

  return {
    addBlank: () => grow(addTwins({})),
    addDeck: (other: Deck) => grow((deck) => combined(deck, other, newPairId)),
    addFiles,
    /** Settles when all files that were chosen so far are in the deck. */
    finished: () => enqueue(() => undefined),
    status: () => [
      when(waiting.count > 0, () => progressBar(t('editor.progress'), waiting.done, waiting.count)),
      errorAlert(failure),
    ],
  };
}
