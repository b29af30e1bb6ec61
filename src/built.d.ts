// What the build supplies beside the source: see scripts/build/generated.ts.

declare module 'built:catalog' {
  type Names = Record<string, string>;
  type Messages = Record<string, string | Record<string, string>>;

  /** The cover of each folder of `cards/`, or for the first game's deck all of its pictures. */
  export const firstPictures: Record<string, string[]>;
  /** Each language of the interface but English, with its direction and its names for the pictures. */
  export const translations: Record<
    string,
    () => Promise<{ messages: Messages; dir: 'ltr' | 'rtl'; names: Names }>
  >;
  /** The languages and topics of the word decks. */
  export const wordLanguages: string[], wordTopics: string[];
}

declare module 'built:pictures' {
  /** The pictures in each folder of `cards/`. */
  const pictureFiles: Record<string, string[]>;
  export default pictureFiles;
}

declare module 'built:vocabulary' {
  /** In each language, a learner's word for each picture of the word decks. */
  export const words: Record<string, () => Promise<{ default: Record<string, string> }>>;
}

declare module 'built:library' {
  type Labels = [own: string, name: string, ...keywords: string[]];

  /** The names of the library's pictures, the plainest first. */
  export const pictures: string[];
  /** In each language, what these pictures are called, in the same order. */
  export const labels: Record<string, () => Promise<{ default: Labels[] }>>;
}

declare module 'built:shelves' {
  /** The library's pictures as SVG, in alphabetical runs, each under the name that it begins with. */
  const shelves: [first: string, load: () => Promise<{ default: Record<string, string> }>][];
  export default shelves;
}

declare module 'built:worker/*' {
  /** The script of a worker: `computer` or `photos`. */
  const source: string;
  export default source;
}

declare module 'built:scanner' {
  /** The QR reader's WebAssembly. A page on disk cannot fetch it. */
  export const wasm: Uint8Array<ArrayBuffer>;
}

declare module 'built:homework/player/*' {
  /**
   * The script of a homework file, the keys of the messages that it names, and its licences.
   * The `plain` one sets no formulae or readings.
   */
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
