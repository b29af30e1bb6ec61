import type { Deck } from '../../decks/deck.ts';
import type { Edit } from '../../decks/editing.ts';
import { mediaKey } from '../../decks/media-key.ts';
import type { Media, MediaSet } from '../../decks/media.ts';
import { askToKeepStorage } from '../../platform/device.ts';
import { borrowMedia } from '../../platform/media.ts';
import type { Needs } from '../screen.ts';

const UNDO_STEPS = 100;

/** A deck that is being edited: it can be undone, and is saved after every change. */
export function openDraft(
  opened: Deck,
  changed: () => void,
  { decks, report, readdress, signal }: Needs<'decks' | 'report' | 'readdress' | 'signal'>,
) {
  const past: Deck[] = [];
  let deck = opened;
  let lastRun: string | undefined;
  let stored = opened; // as storage has it, with its own id and date
  let storedEdition = opened; // the value of `deck` that it was made from
  let unsavedMedia: MediaSet = {};
  let hasFailed = false;
  let saving: Promise<unknown> = Promise.resolve();

  async function save() {
    if (deck === storedEdition) return; // an earlier save in the queue has caught up
    const [edition, media] = [deck, unsavedMedia];
    const { id } = stored;
    stored = await decks.save({ ...edition, id, updated: Date.now() }, stored, media);
    const isFirstSave = storedEdition === opened;
    if (isFirstSave) askToKeepStorage();
    if (isFirstSave || stored.id !== id) readdress('editor', { id: stored.id });
    [storedEdition, hasFailed] = [edition, false];
    unsavedMedia = Object.fromEntries(Object.entries(unsavedMedia).filter(([key]) => !media[key]));
  }

  function become(next: Deck, run?: string) {
    [deck, lastRun] = [next, run];
    saving = saving.then(save).catch(() => {
      hasFailed = true;
      report('cannot-save');
    });
    changed();
  }

  borrowMedia((key) => unsavedMedia[key], signal);
  return {
    deck: () => deck,
    /** Edits in one `run`, such as the keystrokes in a field, are undone together. */
    edit(change: Edit, run?: string) {
      if (run === undefined || run !== lastRun) past.push(deck);
      if (past.length > UNDO_STEPS) past.shift();
      become(change(deck), run);
    },
    canUndo: () => past.length > 0,
    undo: () => become(past.pop() ?? deck),
    /** Takes in a picture or sound, to be stored with the next edit. Answers with its key. */
    add(media: Media): string {
      const key = mediaKey(media.bytes);
      unsavedMedia = { ...unsavedMedia, [key]: media };
      return key;
    },
    /** The deck's id, once all edits are stored, or `null` if storage has turned one down. */
    saved: () => saving.then(() => (hasFailed ? null : stored.id)),
  };
}
export type Draft = ReturnType<typeof openDraft>;
