import { appendFileSync, existsSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { at } from '../common/list.ts';
import { createQueue } from '../common/queue.ts';
import { reporting, type Flush } from './disk.ts';
import { appendLine, journalIn } from './journal.ts';

// A disk cannot flush a thousand journals a second. So every room's lines also go into one ledger,
// where a single flush covers all that came in during the flush before.

const VOLUME = /^ledger-(\d+)\.log$/;
const ENTRY = /^([0-9a-f]{32}) (.+)$/;

/** One file of the ledger. It is needed until the journals of its rooms have been flushed. */
interface Volume {
  number: number;
  rooms: Set<string>;
  size: number;
}

interface Entry {
  room: string;
  line: string;
}

export type Ledger = ReturnType<typeof openLedger>;

/** Gives the journals in `data` back what a power cut took. Throws if it cannot write there. */
export function openLedger(data: string, flush: Flush, volumeSize: number) {
  const [writing, tidying] = [createQueue(), createQueue()];
  const fileOf = (number: number) => join(data, `ledger-${number}.log`);
  const hasJournal = (room: string) => existsSync(journalIn(join(data, room)));
  const volumes = readdirSync(data)
    .flatMap((name) => VOLUME.exec(name)?.[1] ?? [])
    .map(Number)
    .sort((one, other) => one - other)
    .map(recover);
  let batch: { entries: Entry[]; flushed: Promise<void> } | undefined;
  let isClosed = false;

  /** A journal that has a line already is none the worse for having it twice. */
  function recover(number: number): Volume {
    const lines = new Map<string, string>();
    for (const entry of readFileSync(fileOf(number), 'utf8').split('\n')) {
      const [, room, line] = ENTRY.exec(entry) ?? [];
      if (room && line) lines.set(room, `${lines.get(room) ?? ''}${line}\n`);
    }
    for (const [room, text] of lines) if (hasJournal(room)) appendLine(join(data, room), text);
    return { number, rooms: new Set(lines.keys()), size: 0 };
  }

  function startVolume() {
    const number = (volumes.at(-1)?.number ?? 0) + 1;
    appendFileSync(fileOf(number), '', { mode: 0o600 });
    volumes.push({ number, rooms: new Set(), size: 0 });
    void tidying(() => reporting('tidy the ledger', dropOldVolumes));
  }

  /** The oldest goes first, or a restart would take its lines for the latest. */
  async function dropOldVolumes() {
    while (volumes.length > 1) {
      const { number, rooms } = at(volumes, 0);
      for (const room of rooms) {
        if (isClosed) return;
        if (hasJournal(room)) await flush(journalIn(join(data, room)));
      }
      rmSync(fileOf(number), { force: true });
      await flush(data);
      volumes.shift();
    }
  }

  async function write(entries: Entry[]) {
    batch = undefined; // whatever comes from now on waits for the next flush
    const volume = at(volumes, volumes.length - 1);
    if (volume.size === 0) await flush(data); // its name must last too
    const text = entries.map(({ room, line }) => `\n${room} ${line}`).join('');
    for (const { room } of entries) volume.rooms.add(room);
    appendFileSync(fileOf(volume.number), text);
    await flush(fileOf(volume.number));
    volume.size += text.length;
    if (volume.size > volumeSize) await reporting('extend the ledger', startVolume);
  }

  function newBatch() {
    const entries: Entry[] = [];
    return { entries, flushed: writing(() => write(entries)) };
  }

  startVolume();
  return {
    /** Adds a line to a room's journal, and settles once a power cut could not take it. */
    async append(room: string, line: string): Promise<void> {
      appendLine(join(data, room), line);
      batch ??= newBatch();
      batch.entries.push({ room, line });
      await batch.flushed;
    },

    close: () => writing(() => (isClosed = true)).then(() => tidying(() => undefined)),
  };
}
