import { newId } from '../common/id.ts';
import { createListeners } from '../common/listeners.ts';
import { createQueue } from '../common/queue.ts';
import { changeBetween, withChanges } from '../decks/changes.ts';
import type { Deck } from '../decks/deck.ts';
import type { Edit } from '../decks/editing.ts';
import type { MediaSet } from '../decks/media.ts';
import { storeChanges, type Held } from './deck-changes.ts';
import { EDITS, type NumberedChange } from './documents/edits.ts';
import { putMedia, type MediaStore } from './media.ts';
import type { StorageParts } from './stores.ts';

/**
 * A deck that is being edited. Each change shows at once, and waits in the local store until the
 * database has it.
 */
export function openDeck(
  opened: Held,
  { database, local, clock, report, askToKeep, unsaved }: StorageParts,
  mediaStore: MediaStore,
) {
  const editor = newId();
  const enqueue = createQueue();
  const listeners = createListeners();
  const media = mediaStore.hold(opened.media);
  let stored = opened.deck;
  let pending: NumberedChange[] = [];
  let deck = stored;
  let count = 0;
  let isDeleted = false;

  function writeEdits(id: string, changes: NumberedChange[]) {
    const text = changes.length > 0 ? JSON.stringify({ version: EDITS.version, changes }) : null;
    local.set(`${EDITS.folder}${id}/${editor}`, text);
  }

  async function store(): Promise<boolean> {
    const [sent, { id }] = [pending, stored];
    const result = await database
      .write((records) => storeChanges(records, { deck: stored, media }, sent, clock.now()))
      .catch(() => undefined);
    if (isDeleted) return true;
    if (!result) {
      if (pending.length > 0) unsaved.mark(handle, sync);
      listeners.tell();
      return false;
    }
    Object.assign(media, mediaStore.hold(result.media));
    stored = result.deck;
    pending = pending.slice(sent.length);
    ({ deck } = withChanges(stored, pending));
    if (stored.id !== id) writeEdits(id, []);
    writeEdits(stored.id, pending);
    const isNews = result.isNews || unsaved.has(handle);
    unsaved.clear(handle);
    if (sent.length > 0) askToKeep();
    if (result.isFork) report({ cause: 'forked' });
    if (isNews) listeners.tell();
    return true;
  }

  /** Stores what is pending, and takes in what other tabs have stored. False if that failed. */
  const sync = () => enqueue(() => isDeleted || store());

  const handle = {
    deck: () => deck,

    edit(edit: Edit, brought: MediaSet = {}) {
      if (isDeleted) return;
      Object.assign(media, mediaStore.hold(brought));
      const next = edit(deck);
      pending = [...pending, { editor, number: ++count, ...changeBetween(deck, next) }];
      deck = { ...next, updated: clock.now() };
      writeEdits(stored.id, pending);
      void enqueue(() => pending.length > 0 && store());
      listeners.tell();
    },

    /** Stores pictures and sounds, new or held, so that an edit which names them survives a reload. */
    async storeMedia(keys: string[], added: MediaSet = {}) {
      Object.assign(media, mediaStore.hold(added));
      if (keys.length === 0) return;
      // If this fails, the edit is left to store them.
      await database.write((records) => putMedia(records, keys, media)).catch(() => null);
    },

    /** Takes over the changes that another page has not stored. */
    adopt(changes: NumberedChange[]) {
      const isKnown = (change: NumberedChange) =>
        pending.some((own) => own.editor === change.editor && own.number === change.number);
      const added = changes.filter((change) => !isKnown(change));
      pending = [...pending, ...added];
      ({ deck } = withChanges(deck, added));
    },

    sync,
    writes: (key: string) => key.endsWith(`/${editor}`),
    /** Calls back after each change, whoever made it. */
    watch: listeners.add,
    isPending: () => pending.length > 0,
    /** Whether the deck on show holds all that a stored edition does, but for what was edited. */
    replaces: ({ id, updated }: Deck) =>
      id === stored.id && updated === stored.updated && !withChanges(stored, pending).clashes,
    isUnsaved: () => unsaved.has(handle),

    /** Once its deck is deleted here, photos that were still loading must not bring it back. */
    discard() {
      [isDeleted, pending] = [true, []];
      unsaved.clear(handle);
    },
  };
  return handle;
}
export type OpenDeck = ReturnType<typeof openDeck>;
