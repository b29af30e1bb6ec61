import { movePair, removePair, setFace, setFaceLater } from '../../src/decks/editing.ts';
import { textDeck } from '../support/games.js';

describe('A photo that is still being read', () => {
  const deck = textDeck([
    ['a', 'b'],
    ['c', 'd'],
  ]);
  const arrive = setFaceLater(deck, 3)({ picture: 'late' });
  const facesOf = ({ pairs }) =>
    pairs.flatMap(({ faces }) => faces.map((face) => Object.values(face).join('+')));

  it('lands on its side, though the pair has moved', () =>
    expect(facesOf(arrive(movePair(1, 0)(deck)))).toEqual(['c', 'd+late', 'a', 'b']));

  it('does not take on the description of the one that it replaces', () => {
    const described = setFace(3, { picture: 'early', alt: 'Grandma' })(deck);
    expect(facesOf(arrive(described))).toEqual(['a', 'b', 'c', 'd+late']);
  });

  it('lands on no other, if the pair is gone', () =>
    expect(facesOf(arrive(removePair(1)(deck)))).toEqual(['a', 'b']));
});
