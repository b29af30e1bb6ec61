import { base64ToUint8Array, uint8ArrayToBase64 } from 'uint8array-extras';

/** Bytes as base64url, which survives in a link. */
export const toLinkText = (bytes: Uint8Array): string =>
  uint8ArrayToBase64(bytes, { urlSafe: true });

/** Takes base64 and base64url. Any other text gives no bytes. */
export function fromBase64(text: string): Uint8Array<ArrayBuffer> {
  try {
    return base64ToUint8Array(text);
  } catch {
    return new Uint8Array();
  }
}
