import { project } from '../../src/game/view.ts';
import { progressIn } from '../../src/people/progress.ts';
import { earlierEdition } from '../../src/storage/editions.ts';
import { mergeCollection } from '../../src/storage/merging.ts';
import { learnersIn } from '../../src/storage/progress.ts';
import { finish, newGame, textDeck } from '../support/games.js';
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

    it(`so does progress, with the one that ${choice}`, async () => {
      const game = finish(newGame({ deck: corrected, kinds: ['person'], open: true }));
      const progress = [progressIn(project(game, null), 1)];
      const kept = await receive({ decks: [corrected], progress }, replacements);
      expect(await learnersIn(tab, [kept.decks[0].id])).toHaveSize(1);
    });
  }

  it('a game that comes alone takes it only if it was dealt from the like', async () => {
    const alone = (deck) => receive({ games: [newGame({ deck, id: `from-${deck.updated}` })] });
    expect(await deckOf(await alone(faulty))).toEqual(faulty);
    expect(await deckOf(await alone(corrected))).toBeUndefined();
  });
});
