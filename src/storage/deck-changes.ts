import * as v from 'valibot';
import { withChanges } from '../decks/changes.ts';
import type { Deck } from '../decks/deck.ts';
import type { MediaSet } from '../decks/media.ts';
import type { Records } from './database.ts';
import { deckKey, mergeDeck, putDeck, readDeck } from './deck-records.ts';
import { DECK } from './documents/deck.ts';
import { RECEIPTS, type NumberedChange } from './documents/edits.ts';
import { putMedia, readMedia } from './media.ts';
import { readStored } from './stores.ts';

// What one transaction does with changes to a deck, which another tab may have changed too.

/** An editor's receipt matters only until its changes have left the local store. */
const KEPT_RECEIPTS = 100;

/** What an editor holds: the deck as the database had it last, and all media that it has named. */
export interface Held {
  deck: Deck;
  media: MediaSet;
}

interface Stored extends Held {
  isNews: boolean; // it may hold more than the changes
  isFork: boolean;
}

const readReceipts = async (records: Records) =>
  new Map(readStored(RECEIPTS, await records.get(RECEIPTS.folder))?.editors);

/** Those of these changes that the database does not hold yet, each once. */
export async function unstored(records: Records, changes: NumberedChange[]) {
  const receipts = await readReceipts(records);
  return changes.filter(({ editor, number }) => {
    const isNext = number > (receipts.get(editor) ?? 0);
    if (isNext) receipts.set(editor, number);
    return isNext;
  });
}

async function putReceipts(records: Records, changes: NumberedChange[]) {
  const receipts = await readReceipts(records);
  for (const { editor, number } of changes) {
    receipts.delete(editor); // so that it counts as the latest
    receipts.set(editor, number);
  }
  const editors = [...receipts].slice(-KEPT_RECEIPTS);
  records.put(RECEIPTS.folder, { version: RECEIPTS.version, editors });
}

/** A stored deck with its media, of which `held` need not be read again. */
export async function holdDeck(records: Records, deck: Deck, held: MediaSet = {}): Promise<Held> {
  const keys = DECK.media(deck).filter((key) => !held[key]);
  return { deck, media: { ...held, ...(await readMedia(records, keys)) } };
}

/** False if the change would bring in a photo that is nowhere: never stored, or deleted since. */
async function putMediaOf(records: Records, { after }: NumberedChange, { deck, media }: Held) {
  const missing = await putMedia(records, DECK.media(after), media);
  const named = missing.length > 0 ? DECK.media(deck) : [];
  return missing.every((key) => named.includes(key));
}

/** Makes the changes on the deck as it is stored now. If they clash with it, they make a fork. */
export async function storeChanges(
  records: Records,
  held: Held,
  changes: NumberedChange[],
  now: number,
): Promise<Stored> {
  const { id, version, updated } = held.deck;
  const head = await records.get(deckKey(id));
  const isAsHeld = v.is(
    v.object({ version: v.literal(version), updated: v.literal(updated) }),
    head,
  );
  const stored = isAsHeld ? held.deck : await readDeck(records, id);
  const current = stored && !isAsHeld ? await holdDeck(records, stored, held.media) : held;
  const fresh = await unstored(records, changes);
  if (fresh.length === 0) return { ...current, isNews: !isAsHeld, isFork: false };

  const whole: NumberedChange[] = [];
  for (const change of fresh) {
    if (await putMediaOf(records, change, current)) whole.push(change);
  }
  const { deck: changed, clashes } = withChanges(current.deck, whole);
  // The date also tells editions apart, so it must grow whatever the clock says.
  const deck = { ...changed, updated: Math.max(now, current.deck.updated + 1) };
  await putReceipts(records, fresh);

  const isTaken = head !== undefined && (clashes || !stored);
  if (isTaken) {
    return { ...current, isNews: true, ...(await mergeDeck(records, deck, current.media)) };
  }
  if (!isAsHeld) await putMedia(records, DECK.media(deck), current.media);
  putDeck(records, deck, isAsHeld ? held.deck : undefined);
  return { ...current, deck, isNews: !isAsHeld, isFork: false };
}
