import type { Clock } from '../common/clock.ts';
import { isFailure } from '../common/failure.ts';
import { loads } from '../common/page-life.ts';
import type { Media } from '../decks/media.ts';
import type { MediaDictionary } from '../device/media.ts';
import { isArt, keysOf } from '../game/face.ts';
import type { Room } from '../rooms/client.ts';
import type { Table } from '../table/table.ts';

const RETRY = { first: 500, most: 8000 };

/** A face that came late stays up for as long again, but for no more ms than this. */
const LONGEST_LOOK = 2000;

/** Brings a room's pictures and sounds before they are needed. They stay in memory only. */
export function openRoomMedia(
  room: Room,
  dictionary: MediaDictionary,
  clock: Clock,
  signal: AbortSignal,
) {
  const downloads = new Map<string, Promise<Media | undefined>>();
  const loaded = new Set<string>();
  const sleep = (ms: number) => new Promise<void>((resolve) => clock.after(ms, resolve));

  async function download(key: string) {
    const coming = downloads.get(key) ?? room.media(key);
    downloads.set(key, coming);
    const media = await coming;
    if (!media) downloads.delete(key);
    return media;
  }

  async function load(key: string) {
    if (signal.aborted || loaded.has(key)) return;
    const isThere = await (isArt(key) ? loads(dictionary.picture(key)) : dictionary.addressOf(key));
    if (isThere) loaded.add(key);
  }

  async function loadAll(): Promise<boolean> {
    const list = await room.listMedia();
    if (isFailure(list)) return false;
    for (const key of list.keys) await load(key);
    return list.keys.every((key) => loaded.has(key));
  }

  if (!signal.aborted) dictionary.borrow(download);
  return {
    download,

    /** Loads all that the game needs, and keeps trying. */
    async preload() {
      for (let wait = RETRY.first; !signal.aborted && !(await loadAll()); wait *= 2) {
        await sleep(Math.min(wait, RETRY.most));
      }
    },

    /** Holds the table whenever a card is turned before its face has come. */
    holdForLateFaces(table: Table) {
      async function waitFor(keys: string[]) {
        const [release, since] = [table.hold('showing'), clock.ticks()];
        await Promise.all(keys.map(load));
        clock.after(Math.min(LONGEST_LOOK, clock.ticks() - since), release);
      }
      table.watch(({ cards }) => {
        const faces = cards.flatMap((card) => (card.state === 'up' ? card.face : []));
        const late = keysOf(faces).filter((key) => !loaded.has(key));
        if (late.length > 0) void waitFor(late);
      });
    },
  };
}
