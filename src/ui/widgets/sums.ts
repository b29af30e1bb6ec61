import { html } from 'lit-html';

/** Numbers or lone letters with signs between them, such as "12 + x = 47". */
const SUM = /((?:[\p{N}.,()?_]|\b[a-z]\b)+(?: ?[-+−×÷·*/:=<>] ?(?:[\p{N}.,()?_]|[a-z]\b)+){1,6})/iu;

/** A text in pieces, of which every second is a sum. */
export const aroundSums = (text: string): string[] => text.split(SUM);

/** A text in which no sum wraps. */
export const withSums = (text: string) =>
  aroundSums(text).map((piece, index) =>
    index % 2 ? html`<span class="sum">${piece}</span>` : piece,
  );
