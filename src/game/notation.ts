// A side's text may hold formulae, and readings as in 猫[ねこ]. This is what start-up knows of them.

/** False for nearly all texts, which then need nothing of `ui/notation/`. */
export const mayHaveNotation = (text = ''): boolean => /\$.+\$|[\\^]|[\u2e80-\ud7af]\[/s.test(text);

/** Roughly what is left of a text to take up room, once it is set. */
export const withoutMarkup = (text: string): string =>
  mayHaveNotation(text) ? text.replace(/\\[a-z]*|[${}^_]|\[.*?\]/gi, '') : text;
