// A side's text may hold formulae, and readings as in 猫[ねこ]. This is what start-up knows of them.

/** False for nearly all texts, which then need nothing of `ui/notation/`. */
export const mayHaveNotation = (text = ''): boolean => /\$.+\$|[\\^]|[\u2e80-\ud7af]\[/s.test(text);

/** Roughly what is left of a text to take up room, once it is set. */
export const withoutMarkup = (text: string): string =>
  mayHaveNotation(text) ? text.replace(/\\[a-z]*|[${}^_]|\[.*?\]/gi, '') : text;

/** Numbers or lone letters with signs between them, such as "12 + x = 47". */
const SUM = /((?:[\p{N}.,()?_]|\b[a-z]\b)+(?: ?[-+−×÷·*/:=<>] ?(?:[\p{N}.,()?_]|[a-z]\b)+){1,6})/iu;

/** A text in pieces, of which every second is a sum and must not wrap. */
export const aroundSums = (text: string): string[] => text.split(SUM);
