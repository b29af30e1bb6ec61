import { closeSync, fsync, openSync, statSync } from 'node:fs';
import { rename, writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { promisify } from 'node:util';

/** Settles once a file's content, or a folder's names, would outlast a power cut. */
export type Flush = (path: string) => Promise<void>;

export const flushToDisk: Flush = async (path) => {
  const isFolder = statSync(path).isDirectory();
  if (isFolder && process.platform === 'win32') return; // which has no way to flush one
  const file = openSync(path, isFolder ? 'r' : 'r+');
  await promisify(fsync)(file).finally(() => closeSync(file));
};

/** Replaces the whole file or, if cut short, none of it. */
export async function replaceFile(file: string, content: string | Buffer, flush: Flush) {
  const draft = `${file}.new`;
  await writeFile(draft, content);
  await flush(draft);
  await rename(draft, file);
  await flush(dirname(file));
}

/** For a task that nobody waits for. One room's damaged files must not take the others down. */
export async function reporting(task: string, act: () => unknown): Promise<void> {
  try {
    await act();
  } catch (error) {
    console.error(`Could not ${task}. ${String(error)}`);
  }
}
