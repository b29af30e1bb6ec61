/** Text that stays text in HTML or XML. What XML cannot hold at all becomes a space. */
export const asMarkup = (text: string): string =>
  text
    .replace(/[\p{Cc}\p{Cs}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
