import { sha256 } from '@noble/hashes/sha2.js';
import { range } from '../common/list.ts';

// A frame is the bytes of one QR code: "FS", 8 bytes of the whole payload's SHA-256, the frame's
// index, the count of frames, and a slice of the payload.

const MARK = [0x46, 0x53];
const HEADER = 12;

/** A code that stands still may be denser than one that a camera must catch in passing. */
const STILL_BYTES = 1450;
const MOVING_BYTES = 600;

const checkOf = (payload: Uint8Array) => sha256(payload).slice(0, 8);

export function toFrames(payload: Uint8Array): Uint8Array[] {
  const count = payload.length <= STILL_BYTES ? 1 : Math.ceil(payload.length / MOVING_BYTES);
  const size = Math.ceil(payload.length / count);
  const check = checkOf(payload);
  return range(count).map((index) =>
    Uint8Array.of(
      ...MARK,
      ...check,
      index,
      count,
      ...payload.subarray(index * size, (index + 1) * size),
    ),
  );
}

export interface Transfer {
  have: number;
  count: number;
  payload: Uint8Array<ArrayBuffer> | null; // once it is whole and checked
}

/** Takes frames in any order, twice, and of several transfers. Other codes give `null`. */
export function frameCollector(): (frame: Uint8Array) => Transfer | null {
  const transfers = new Map<string, Map<number, Uint8Array>>();
  return (frame) => {
    const [index = 0, count = 0] = frame.subarray(HEADER - 2, HEADER);
    if (index >= count || MARK.some((byte, place) => frame[place] !== byte)) return null;
    const check = frame.subarray(MARK.length, HEADER - 2).join();
    const slices = transfers.get(check) ?? new Map<number, Uint8Array>();
    transfers.set(check, slices.set(index, frame.subarray(HEADER)));
    if (slices.size < count) return { have: slices.size, count, payload: null };

    transfers.delete(check);
    const payload = Uint8Array.from(
      range(count).flatMap((place) => [...(slices.get(place) ?? [])]),
    );
    // If a misread frame has got in, the next rounds bring them all again.
    return checkOf(payload).join() === check
      ? { have: count, count, payload }
      : { have: 0, count, payload: null };
  };
}
