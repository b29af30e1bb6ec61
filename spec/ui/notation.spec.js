import * as fc from 'fast-check';
import { mayHaveNotation } from '../../src/game/notation.ts';
import { aroundSums } from '../../src/ui/widgets/sums.ts';
import { textWidthOf } from '../../src/game/text-width.ts';
import { piecesOf } from '../../src/ui/notation/pieces.ts';

const { raw } = String;

/** Formulae in ‹›, and readings after a |. */
const marked = (text) =>
  piecesOf(text)
    .map(({ text, tex, reading }) => (tex ? `‹${tex}›` : reading ? `‹${text}|${reading}›` : text))
    .join('');

describe("A side's text", () => {
  const NOTATION = [
    [raw`$\frac{2}{3}$ of it`, raw`‹\frac{2}{3}› of it`],
    [raw`\(a\), \[b\] or $$c$$`, '‹a›, ‹b› or ‹c›'],
    [raw`$5 is $\$10/2$`, raw`$5 is ‹\$10/2›`],
    ['What is x^2 + 2x?', 'What is ‹x^{2} + 2x›?'],
    ['2^10, 10^-3 and e^(x+1).', '‹2^{10}›, ‹10^{-3}› and ‹e^{x+1}›.'],
    ['Area = sin(x)^2', raw`Area = ‹\sin(x)^{2}›`],
    [raw`acid: \ce{SO4^{2-}}`, raw`acid: ‹\ce{SO4^{2-}}›`],
    [raw`\ce{Fe^3+}`, raw`‹\ce{Fe^3+}›`],
    [raw`\sqrt[3]{8} \times 2`, raw`‹\sqrt[3]{8} \times 2›`],
    ['私は猫[ねこ]です', '私は‹猫|ねこ›です'],
    ['お 茶[ちゃ]と 日本[にほん] 語[ご]', 'お‹茶|ちゃ›と‹日本|にほん›‹語|ご›'],
    ['to eat: 食べる[たべる]', 'to eat: ‹食べる|たべる›'],
    ['你好[nǐ hǎo]', '‹你好|nǐ hǎo›'],
  ];
  for (const [text, expected] of NOTATION) {
    it(`has notation in ${text}`, () =>
      expect([mayHaveNotation(text), marked(text)]).toEqual([true, expected]));
  }

  const PLAIN = ['$5 and $6', '$5-$6', '5$ or 6$', 'US$5/CA$', '^_^', 'cat [n.]', '猫[1]', '2 + 2'];
  for (const text of PLAIN) {
    it(`has none in ${text}`, () => expect(piecesOf(text)).toEqual([{ text }]));
  }

  it('loses no letter, and shows notation only if start-up expects some', () => {
    const unit = fc.constantFrom(...'$\\^{}()[]x2+ 猫ね\n', '\\frac');
    const letters = (text) => text.replace(/[[\] ]/g, '');
    fc.assert(
      fc.property(fc.string({ unit, maxLength: 16 }), (whole) => {
        const pieces = piecesOf(whole);
        const kept = pieces.map(({ text, reading = '' }) => text + reading).join('');
        const isPlain = pieces.every(({ tex, reading }) => !tex && !reading);
        expect([letters(kept), isPlain || mayHaveNotation(whole)])
          .withContext(whole)
          .toEqual([letters(whole), true]);
      }),
      { seed: 1, numRuns: 2000 },
    );
  });

  it('keeps its sums together, and only them', () => {
    expect(aroundSums('What is 12 + x = 47? A well-known one')).toEqual([
      'What is ',
      '12 + x = 47?',
      ' A well-known one',
    ]);
  });

  it('is not made smaller by its markup', () =>
    expect(textWidthOf([{ text: raw`$\frac{2}{3}$` }])).toBe(textWidthOf([{ text: '23' }])));
});
