const table = (plain: string, shifted: string) =>
  new Map(Array.from(plain, (character, index) => [character, shifted.charAt(index)]));

const SHIFTS = {
  sup: {
    mark: '^',
    forms: table(
      '0123456789+-−=() abcdefghijklmnoprstuvwxyz®™°',
      '⁰¹²³⁴⁵⁶⁷⁸⁹⁺⁻⁻⁼⁽⁾ ᵃᵇᶜᵈᵉᶠᵍʰⁱʲᵏˡᵐⁿᵒᵖʳˢᵗᵘᵛʷˣʸᶻ®™°',
    ),
  },
  sub: {
    mark: '_',
    forms: table('0123456789+-−=() aehijklmnoprstuvx', '₀₁₂₃₄₅₆₇₈₉₊₋₋₌₍₎ ₐₑₕᵢⱼₖₗₘₙₒₚᵣₛₜᵤᵥₓ'),
  },
};
export type Shift = keyof typeof SHIFTS;

/** Raised or lowered text: in Unicode's own characters if it has them all, or else as a formula. */
export function shifted(text: string, shift: Shift): string {
  const { mark, forms } = SHIFTS[shift];
  const characters = Array.from(text, (character) => forms.get(character));
  if (characters.every(Boolean)) return characters.join('');
  const inner = text.replace(/\\[()]/g, '').replace(/(?<!\\)[%#&$]/g, '\\$&');
  return `\\({}${mark}{${inner}}\\)`;
}
