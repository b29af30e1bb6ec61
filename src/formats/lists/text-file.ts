import { chardet } from 'jschardet';
import { withLayout, type Reader } from '../reading.ts';
import { ENCODINGS } from './encodings.ts';
import { bestOf } from './tally.ts';
import { readText } from './text.ts';

/** The detector's names for plain ASCII, and for Unicode with a byte order mark. */
const SELF_EVIDENT = ['ascii', 'utf-8-sig', 'utf-16'];

/** A list in a file, whose encoding is detected and can be corrected. */
export function openTextFile(bytes: Uint8Array): Reader {
  const detected = encodingOf(bytes);
  return ({ encoding = detected, ...choices }) => {
    const text = new TextDecoder(encoding).decode(bytes);
    const doubtful = !detected.startsWith('utf') || text.includes('\ufffd');
    return withLayout(readText(text, choices), { encoding, doubtful });
  };
}

function encodingOf(bytes: Uint8Array): string {
  const guesses = chardet.detectAll(bytes, {
    includeEncodings: [...SELF_EVIDENT, ...ENCODINGS.map(({ name }) => name)],
    maxBytes: Math.max(1, bytes.length),
    compatNames: false,
    ignoreThreshold: true,
  });
  // A few accents fit many code pages. The fewer there are, the more the commonest one is favoured.
  const favour = 1 + 1.8 / bytes.reduce((accents, byte) => accents + (byte >> 7), 1);
  const { encoding } =
    bestOf(guesses, (guess) => guess.confidence * (guess.encoding === 'cp1252' ? favour : 1)) ?? {};
  if (encoding === 'utf-16') return bytes[0] === 0xfe ? 'utf-16be' : 'utf-16le';
  return ENCODINGS.find(({ name }) => name === encoding)?.label ?? 'utf-8';
}
