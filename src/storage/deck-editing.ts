import { createQueue } from '../common/queue.ts';
import { makeDeck } from '../decks/deck.ts';
import { holdDeck, unstored, type Held } from './deck-changes.ts';
import { readDeck } from './deck-records.ts';
import { EDITS } from './documents/edits.ts';
import type { MediaStore } from './media.ts';
import { openDeck, type OpenDeck } from './open-deck.ts';
import { orIfUnread, readStoredText, type StorageParts } from './stores.ts';

/** The decks that are open in this page. All who open one deck share it. */
export function startEditing(parts: StorageParts, media: MediaStore) {
  const { database, local, report } = parts;
  const enqueue = createQueue();
  const recovering = new Map<string, OpenDeck>(); // by the key of the changes
  // A deck stays open for as long as anything may edit it: a screen, a photo on its way, a retry.
  let handles: WeakRef<OpenDeck>[] = [];

  const allOpen = () => handles.flatMap((handle) => handle.deref() ?? []);
  const findOpen = (id: string) => allOpen().findLast((open) => open.deck().id === id);
  const editKeys = (id: string) => local.keysUnder(`${EDITS.folder}${id}/`);
  const blank = (id: string): Held => ({ deck: makeDeck({ id, title: '' }), media: {} });

  /** One that only recovers changes goes first, so that lookups find what this page has edited. */
  function start(held: Held, place = Infinity): OpenDeck {
    const open = openDeck(held, parts, media);
    handles = allOpen()
      .toSpliced(place, 0, open)
      .map((each) => new WeakRef(each));
    return open;
  }

  const read = (id: string) =>
    database.read(async (records) => {
      const deck = await readDeck(records, id, report);
      return deck && holdDeck(records, deck);
    });

  /** Stores what other pages have left in the local store. Each may clash, so none are mixed. */
  async function recover(id: string) {
    const left = editKeys(id).map((key) => ({ key, text: local.get(key) ?? '' }));
    for (const { key, text } of left.sort((one, other) => other.text.length - one.text.length)) {
      const edits = readStoredText(EDITS, text, report);
      if (!edits || allOpen().some((open) => open.writes(key))) continue;
      const changes = await database.read((records) => unstored(records, edits.changes));
      if (changes.length > 0) {
        const held = await read(id);
        if (local.get(key) === null) continue; // stored or deleted meanwhile
        const open = recovering.get(key) ?? start(held ?? blank(id), 0);
        recovering.set(key, open);
        open.adopt(changes);
        if (!(await open.sync())) continue;
      }
      recovering.delete(key);
      if (local.get(key) === text) local.set(key, null);
    }
  }

  async function resume(id: string): Promise<OpenDeck | undefined> {
    await recover(id);
    const shared = findOpen(id);
    await shared?.sync();
    const held = shared ? undefined : await read(id);
    return held ? start(held) : shared;
  }

  const unread = orIfUnread(report, undefined);

  return {
    open: (id: string) => enqueue(() => resume(id)).catch(() => findOpen(id) ?? unread()),
    create: (id: string) => start(blank(id)),

    /** The open decks that are ahead of the database, once all that can be stored has been. */
    async unsaved(): Promise<OpenDeck[]> {
      const ids = local.keysUnder(EDITS.folder).flatMap((key) => key.split('/')[1] ?? []);
      for (const id of new Set(ids)) await enqueue(() => recover(id)).catch(unread);
      await Promise.all(allOpen().flatMap((open) => (open.isPending() ? open.sync() : [])));
      return allOpen().filter((each) => each.isPending());
    },

    /** Drops the changes to a deck that is being deleted. */
    discard(id: string) {
      for (const open of allOpen()) if (open.deck().id === id) open.discard();
      handles = handles.filter((handle) => handle.deref()?.deck().id !== id);
      for (const key of editKeys(id)) local.set(key, null);
    },
  };
}
