import { later } from '../common/later.ts';
import { siteFile } from './media.ts';
import { isStorageKept } from './persistence.ts';
import { keepAwake } from './wake-lock.ts';

/** What a screen can ask of the device, sound aside. */
export const device = {
  isStorageKept,
  keepAwake,
  siteFile,
  crop: later(async () => (await import('./photos.ts')).crop),
  download: later(async () => (await import('./download.ts')).download),
  applyUpdate: later(async () => (await import('./offline.ts')).applyUpdate),
  watchCopy: later(async () => (await import('./offline.ts')).watchCopy),
  film: later(async () => (await import('./capture.ts')).film),
  record: later(async () => (await import('./capture.ts')).record),
  scan: later(async () => (await import('./scanner.ts')).scan),
  shrink: later(async () => (await import('./photos.ts')).shrink),
};
export type Device = typeof device;
