import { setFace } from '../../src/decks/editing.ts';
import { tallyUpdate, updatedDeck } from '../../src/decks/updating.ts';
import { readText } from '../../src/formats/read.ts';

const listOf = (text) => readText(text).deck;
const idsOf = ({ pairs }) => pairs.map(({ id }) => id);

describe('A deck that is updated from a list', () => {
  const deck = { ...listOf('dog,Hunt\nkat,Katze\nox,Ochse\nbee,Biene'), id: 'pets', title: 'Pets' };

  it('keeps the ids of pairs that stay or are corrected, and never gives one to another pair', () => {
    const updated = updatedDeck(deck, listOf('bee,Biene\ncat,Katze\nant,Ameise\ndog,Hund'), 'new');
    expect([updated.id, updated.title, idsOf(updated)]).toEqual([
      'pets',
      'Pets',
      ['3', '1', 'new2', '0'],
    ]);
    expect(tallyUpdate(deck, updated)).toEqual({ same: 1, corrected: 2, added: 1, removed: 1 });
  });

  it('tells apart pairs that share a side', () => {
    const banks = listOf('bank,Bank\nbank,Ufer');
    const updated = updatedDeck(banks, listOf('bank,Damm\nbank,Ufer\nbank,Bank'), 'new');
    expect(idsOf(updated)).toEqual(['new0', '1', '0']);
  });

  it('corrects pairs that share a side in their order', () => {
    const updated = updatedDeck(
      listOf('bank,Ufr\nbank,Bnk'),
      listOf('bank,Ufer\nbank,Bank'),
      'new',
    );
    expect(idsOf(updated)).toEqual(['0', '1']);
  });

  it('knows its pairs the other way round', () => {
    const updated = updatedDeck(deck, listOf('Hund,dog\nOchse,ox\nBiene,bee'), 'new');
    expect(tallyUpdate(deck, updated)).toEqual({ same: 2, corrected: 1, added: 0, removed: 1 });
  });

  it('keeps all the photos of one caption, whatever space it ends in', () => {
    const photo = (id) => ({ text: 'Rose ', picture: `family/${id}.jpg` });
    const pairs = ['a', 'b'].map((id) => ({ id, faces: [photo(id), photo(id)] }));
    expect(idsOf(updatedDeck({ ...deck, pairs }, listOf('Rose,Rose'), 'new'))).toEqual(['a', 'b']);
  });

  it('keeps a picture that was added in the editor', () => {
    const illustrated = setFace(1, { picture: 'animals/dog.svg' })(deck);
    const [{ faces }] = updatedDeck(illustrated, listOf('dog,Hund'), 'new').pairs;
    expect(faces).toEqual([{ text: 'dog' }, { text: 'Hund', picture: 'animals/dog.svg' }]);
  });
});
