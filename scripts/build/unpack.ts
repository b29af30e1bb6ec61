// Runs in a homework file, where it unpacks the player's script and starts it. Packed, that takes
// half the room. The page's policy has the hashes of both scripts, and allows no other.

const base64 = document.querySelector('#player')?.textContent ?? '';
const packed = new Response(Uint8Array.from(atob(base64), (sign) => sign.charCodeAt(0)));

void new Response(packed.body?.pipeThrough(new DecompressionStream('gzip')))
  .text()
  .then((text) => document.head.append(Object.assign(document.createElement('script'), { text })));

export {};
