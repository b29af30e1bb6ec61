import { createQueue } from '../../common/queue.ts';
import { changeBetween, withChanges, type Change } from '../../decks/changes.ts';
import type { Deck } from '../../decks/deck.ts';
import type { Edit } from '../../decks/editing.ts';
import type { MediaSet } from '../../decks/media.ts';
import { DECK } from '../../storage/documents/deck.ts';
import type { OpenDeck } from '../../storage/open-deck.ts';

const UNDO_STEPS = 100;

/**
 * A deck in the editor, with undo. It takes back only its own edits, never another tab's.
 * A copy of `template` is shown from the start, but stored only with the first edit.
 */
export function createDraft(open: OpenDeck, template?: Deck) {
  const past: Change[][] = []; // what takes back each step, the last edit first
  let unstored = template && { ...template, id: open.deck().id };
  const enqueue = createQueue();
  let lastRun: string | undefined;

  const deck = () => unstored ?? open.deck();

  function become(next: Deck) {
    unstored = undefined;
    open.edit(() => next);
  }

  return {
    deck,
    addMedia: (media: MediaSet) => open.storeMedia(Object.keys(media), media),
    /** Edits in one `run`, such as the keystrokes in a field, are undone together. */
    edit(edit: Edit, run?: string) {
      const next = edit(deck());
      if (run === undefined || run !== lastRun) past.push([]);
      if (past.length > UNDO_STEPS) past.shift();
      past.at(-1)?.unshift(changeBetween(next, deck()));
      lastRun = run;
      become(next);
    },
    canUndo: () => past.length > 0,
    undo() {
      const changes = past.pop() ?? [];
      lastRun = undefined;
      return enqueue(async () => {
        // Another tab may have cleaned up a photo that comes back.
        await open.storeMedia(changes.flatMap(({ after }) => DECK.media(after)));
        become(withChanges(deck(), changes).deck);
      });
    },
    /** Stores the deck even if it was never edited, or another tab has deleted it. */
    async store() {
      become(deck());
      await open.sync();
    },
  };
}
export type Draft = ReturnType<typeof createDraft>;
