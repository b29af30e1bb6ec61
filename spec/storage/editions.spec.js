import { earlierEdition } from '../../src/storage/editions.ts';
import { mergeCollection } from '../../src/storage/merging.ts';
import { newGame, textDeck } from '../support/games.js';
import { newDevice } from '../support/storage.js';

describe('On a device that has a deck with a mistake in it', () => {
  const edition = (word, updated) =>
    textDeck(
      [
        ['dog', word],
        ['cat', 'Katze'],
      ],
      { updated },
    );
  const [faulty, corrected] = [edition('Hunt', 1), edition('Hund', 2)];
  let tab;
  const receive = (documents, replacements) =>
    mergeCollection(tab, { games: [], decks: [], media: {}, ...documents }, replacements);
  const deckOf = ({ games }) => tab.decks.load(games[0].deck.id);

  beforeEach(async () => {
    tab = newDevice().openTab();
    await receive({ decks: [faulty] });
  });

  it('only a later edit is offered in its place', async () => {
    const earlier = (deck) => tab.stores.database.read((records) => earlierEdition(records, deck));
    expect(await earlier(corrected)).toEqual(faulty);
    expect(await earlier(edition('Hnt', 0))).toBeUndefined();
    expect(await earlier({ ...faulty, updated: 2 })).toBeUndefined();
  });

  for (const [choice, replacements, decks] of [
    ['replaces it', new Map([[faulty.id, faulty.id]]), 1],
    ['is kept beside it', new Map(), 2],
  ]) {
    it(`a game stays with the corrected deck that ${choice}`, async () => {
      const arrival = { games: [newGame({ deck: corrected })], decks: [corrected] };
      expect((await deckOf(await receive(arrival, replacements))).pairs).toEqual(corrected.pairs);
      expect(await tab.decks.list()).toHaveSize(decks);
    });
  }

  it('a game that comes alone takes it only if it was dealt from the like', async () => {
    const alone = (deck) => receive({ games: [newGame({ deck, id: `from-${deck.updated}` })] });
    expect(await deckOf(await alone(faulty))).toEqual(faulty);
    expect(await deckOf(await alone(corrected))).toBeUndefined();
  });
});
