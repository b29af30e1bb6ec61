import { createQueue } from '../../common/queue.ts';
import { changeBetween, withChanges, type Change } from '../../decks/changes.ts';
import type { Deck } from '../../decks/deck.ts';
import type { Edit } from '../../decks/editing.ts';
import type { MediaSet } from '../../decks/media.ts';
import { createTwins } from '../../decks/twins.ts';
import { DECK } from '../../storage/documents/deck.ts';
import type { OpenDeck } from '../../storage/open-deck.ts';

const UNDO_STEPS = 100;

/** What takes back each step, with the last edit of a step first. */
type History = Change[][];

/**
 * A deck in the editor, with undo and redo. It takes back only its own edits, never another tab's.
 * A copy of `template` is shown from the start, but stored only with the first edit.
 */
export function createDraft(open: OpenDeck, template?: Deck) {
  const [past, future]: [History, History] = [[], []];
  const twins = createTwins();
  let unstored = template && { ...template, id: open.deck().id };
  const enqueue = createQueue();
  let lastRun: string | undefined;

  const deck = () => unstored ?? open.deck();

  function become(next: Deck) {
    unstored = undefined;
    open.edit(() => next);
  }

  const step = (from: History, to: History) => () =>
    enqueue(async () => {
      const changes = from.pop();
      if (!changes) return;
      lastRun = undefined;
      // Another tab may have cleaned up a photo that comes back.
      await open.storeMedia(changes.flatMap(({ after }) => DECK.media(after)));
      const next = withChanges(deck(), changes).deck;
      to.push([changeBetween(next, deck())]);
      become(next);
    });

  return {
    deck,
    twins,
    watch: open.watch,
    addMedia: (media: MediaSet) => open.storeMedia(Object.keys(media), media),
    /** Edits in one `run`, such as the keystrokes in a field, are undone together. */
    edit(edit: Edit, run?: string) {
      const next = twins.together(edit)(deck());
      if (run === undefined || run !== lastRun) past.push([]);
      if (past.length > UNDO_STEPS) past.shift();
      past.at(-1)?.unshift(changeBetween(next, deck()));
      future.length = 0;
      lastRun = run;
      become(next);
    },
    canUndo: () => past.length > 0,
    undo: step(past, future),
    redo: step(future, past),
    /** Stores the deck even if it was never edited, or another tab has deleted it. */
    async store() {
      become(deck());
      await open.sync();
    },
  };
}
export type Draft = ReturnType<typeof createDraft>;
