// What the build supplies beside the source: see scripts/build/generated.ts.

declare module 'built:catalog' {
  type Names = Record<string, string>;
  type Messages = Record<string, string | Record<string, string>>;

  /** The pictures in each folder of `cards/`. */
  export const pictureFiles: Record<string, string[]>;
  /** Each language of the interface but English, with its names for the pictures. */
  export const translations: Record<string, () => Promise<{ messages: Messages; names: Names }>>;
  /** The names for the pictures in each language that has a word deck. */
  export const pictureWords: Record<string, () => Promise<{ default: Names }>>;
}

declare module 'built:worker' {
  /** The computer player's script. A page on disk can start a worker only from text. */
  const source: string;
  export default source;
}

declare module 'built:scanner' {
  /** The QR reader's WebAssembly. A page on disk cannot fetch it. */
  export const wasm: Uint8Array<ArrayBuffer>;
}

declare module 'built:homework/player' {
  /** The script of a homework file, the keys of the messages that it names, and its licences. */
  const player: {
    packed: string;
    unpacker: string;
    hashes: string[];
    messages: string[];
    licences: string;
  };
  export default player;
}

declare module 'built:homework/art' {
  /** The pictures in each folder of `cards/`, as data URLs. */
  export const decks: Record<string, () => Promise<{ default: Record<string, string> }>>;
  export const licences: string;
}

declare module '*.css';
