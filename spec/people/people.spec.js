import { MODELS, playSeries } from '../../scripts/bench/even-match.ts';
import { chooseCard } from '../../src/ai/choose.ts';
import { learnFrom, roundLearnt } from '../../src/app/learning.ts';
import { range } from '../../src/common/list.ts';
import { readFlipsideFile, writeFlipsideFile } from '../../src/formats/flipside-file.ts';
import { player, SOLO_PLAN } from '../../src/game/plan.ts';
import { project } from '../../src/game/view.ts';
import { changePerson, mergePeople, removePerson } from '../../src/people/editing.ts';
import { evenedOut } from '../../src/people/even-match.ts';
import { activePeople, newPerson, NOBODY, withPerson } from '../../src/people/person.ts';
import { progressIn } from '../../src/people/progress.ts';
import { ratedAfter } from '../../src/people/rating.ts';
import { withNeeds, withPeople } from '../../src/people/seating.ts';
import { collectBackup } from '../../src/storage/backup.ts';
import { mergeCollection } from '../../src/storage/merging.ts';
import { moverView, playOut } from '../ai/computers.js';
import { aMiss, finish, newGame, play, playMiss, textDeck } from '../support/games.js';
import { newDevice, photo, settle } from '../support/storage.js';

const adding = (id, name) => (roster) => withPerson(roster, newPerson(roster, id, name));
const mean = (values) => values.reduce((sum, value) => sum + value) / values.length;

describe('A name at the table', () => {
  const roster = changePerson('sam2', { pace: 'tap', calm: true })(
    adding('sam2', 'Sam')(adding('sam1', 'Sam')(NOBODY)),
  );

  it('finds its person or makes one for each seat, and a guest makes none', () => {
    const players = [
      player('person', ' sam'),
      player('person', 'Ann'),
      player('person', 'ANN'),
      player('person'),
      player('easy', 'Bot'),
    ];
    const ids = ['ann2', 'ann1'];
    const { roster: after, seated } = withPeople(roster, players, () => ids.pop());
    expect(withPeople(after, players, () => ids.pop())).toEqual({ roster: after, seated });
    expect(seated.map(({ person }) => person)).toEqual([
      'sam1',
      'ann1',
      'ann2',
      undefined,
      undefined,
    ]);
    expect(after.people.map(({ colour }) => colour)).toEqual([0, 1, 2, 3]);
  });

  it('is told from a namesake by id, and brings its needs', () => {
    expect(withNeeds(roster, { ...player('person', 'Sam'), person: 'sam2' })).toEqual(
      jasmine.objectContaining({ person: 'sam2', pace: 'tap', calm: true }),
    );
  });
});

describe('The last backup that this device made', () => {
  it('undoes no later choice, and brings back only whoever was removed', async () => {
    const tab = newDevice().openTab();
    tab.people.change((roster) => adding('bo', 'Bo')(adding('ann', 'Ann')(roster)));
    tab.people.change(changePerson('ann', { calm: true }));
    tab.settings.set({ locked: true });
    const { collection } = await collectBackup(tab, 1);
    tab.settings.set({ backedUp: 1, locked: false });
    tab.people.change((roster) => removePerson('bo')(changePerson('ann', { calm: false })(roster)));

    await mergeCollection(tab, collection);
    expect(tab.settings.get().locked).toBeFalse();
    expect(activePeople(tab.people.get()).map(({ name, calm }) => [name, calm])).toEqual([
      ['Ann', false],
      ['Bo', false],
    ]);
  });
});

describe('An even match', () => {
  const lateScore = (series) =>
    mean(
      range(12).flatMap((index) => playSeries({ pairs: 8, games: 8, ...series }, index).slice(3)),
    );

  it('gives a player without memory, and one with a good one, a fair share against the robot', () => {
    for (const name of ['no memory', 'forgets 5%']) {
      expect(Math.abs(lateScore({ model: () => MODELS[name] }) - 0.5))
        .withContext(name)
        .toBeLessThan(0.17);
    }
  });

  it('gives a forgetful child a fair share against a sibling', () => {
    const score = lateScore({ model: () => MODELS['forgets 50%'], sibling: MODELS['forgets 5%'] });
    expect(Math.abs(score - 0.5)).toBeLessThan(0.17);
  });

  it('counts a game once, and for those who played it', () => {
    const players = [player('person', 'Ann'), player('even')];
    const won = project(finish(newGame({ players })), null);
    const skillAgainst = (roster, name) =>
      evenedOut(roster, [player('person', name), player('even')], SOLO_PLAN.rules)[1].skill;
    const once = ratedAfter(NOBODY, won);
    expect(ratedAfter(once, won)).toEqual(once);
    expect(skillAgainst(once, 'Ann')).toBeGreaterThan(skillAgainst(NOBODY, 'Ann'));
    expect(skillAgainst(once, 'Bo')).toBe(skillAgainst(NOBODY, 'Bo'));
  });

  it('keeps the robot’s rating for a group when one of it is merged into another', () => {
    const roster = ['a', 'b', 'c'].reduce((all, id) => adding(id, id)(all), NOBODY);
    const seated = (...ids) => [
      ...ids.map((id) => ({ ...player('person', id), person: id })),
      player('even'),
    ];
    const skill = (people, ...ids) => evenedOut(people, seated(...ids), SOLO_PLAN.rules)[2].skill;
    const rated = ratedAfter(roster, project(finish(newGame({ players: seated('a', 'b') })), null));
    expect(skill(rated, 'a', 'b')).not.toBe(skill(roster, 'a', 'b'));
    expect(skill(mergePeople('c', 'a')(rated), 'c', 'b')).toBe(skill(rated, 'a', 'b'));
  });

  it('has the robot play as the master does at full skill', () => {
    const states = playOut(newGame({ pairs: 8, kinds: ['master', 'master'] })).filter(
      ({ position }) => position.phase === 'flipping',
    );
    const asEven = (state) => ({
      ...state,
      seats: state.seats.map((seat) => ({ ...seat, kind: 'even', skill: 1 })),
    });
    expect(states.map((state) => chooseCard(moverView(asEven(state))))).toEqual(
      states.map((state) => chooseCard(moverView(state))),
    );
  });
});

describe('What is learnt with open cards', () => {
  const players = [player('person', 'Ann')];
  const game = newGame({ players, open: true });
  const shaky = game.cards[aMiss(game)[0]].pair;

  it('outlives its game, and follows the latest one', async () => {
    const tab = newDevice().openTab();
    learnFrom(tab, finish(playMiss(game)));
    await settle();
    await tab.games.remove(game);
    expect(await roundLearnt(tab, 'words', players)).toEqual({
      dealt: jasmine.arrayWithExactContents([...'0123']),
      missed: [shaky],
    });
    expect((await roundLearnt(tab, 'words', [player('person', 'Bo')])).dealt).toEqual([]);
    learnFrom(tab, finish(game));
    await settle();
    expect((await roundLearnt(tab, 'words', players)).missed).toEqual([]);
  });

  it('counts in all the word decks of its language', async () => {
    const tab = newDevice().openTab();
    learnFrom(tab, finish({ ...game, deck: { id: 'words-de-food', title: '' } }));
    await settle();
    const known = async (deck) => (await roundLearnt(tab, deck, players)).dealt.length;
    expect([await known('words-de'), await known('words-fr'), await known('sums')]).toEqual([
      4, 0, 0,
    ]);
  });

  it('counts for the question, whichever of two like answers was taken first', () => {
    const sums = newGame({
      players,
      open: true,
      deck: textDeck([
        ['2+2', '4'],
        ['1+3', '4'],
      ]),
    });
    const place = (pair, side) =>
      sums.cards.findIndex((card) => card.pair === pair && card.side === side);
    const done = play(
      sums,
      place('0', 0),
      place('1', 1),
      'resume',
      place('0', 1),
      place('1', 0),
      'resume',
    );
    const [{ pairs }] = progressIn(project(done, null), 0).learners;
    expect(pairs).toEqual([
      ['0', 'known', 0],
      ['1', 'known', 0],
    ]);
  });

  it('is not spoilt by a card that is put back', () => {
    const [first] = aMiss(game);
    expect(project(play(game, first, first), null).turns).toEqual([]);
  });

  it('travels in a backup, with the people and their photos', async () => {
    const [here, there] = [newDevice().openTab(), newDevice().openTab()];
    const [face, photos] = photo('Ann');
    here.people.change((roster) => changePerson('ann', { face })(adding('ann', 'Ann')(roster)));
    await here.people.keepPhotos(photos);
    learnFrom(here, finish(playMiss(game)));
    await settle();
    await here.media.cleanUp();
    there.people.change(adding('other', 'ann'));

    const backup = readFlipsideFile(writeFlipsideFile((await collectBackup(here)).collection));
    for (let time = 0; time < 2; time++) await mergeCollection(there, backup);
    expect(there.people.get().people).toEqual([
      jasmine.objectContaining({ id: 'other', ids: ['ann'], face }),
    ]);
    expect(await there.media.find([face])).toEqual(photos);
    expect((await roundLearnt(there, 'words', players)).missed).toEqual([shaky]);
  });

  it('counts, and is in a backup, while storage turns it down', async () => {
    const [device, there] = [newDevice(), newDevice().openTab()];
    const here = device.openTab();
    device.broken.add('write');
    learnFrom(here, finish(playMiss(game)));
    await settle();
    await mergeCollection(there, (await collectBackup(here)).collection);
    for (const tab of [here, there]) {
      expect((await roundLearnt(tab, 'words', players)).missed).toEqual([shaky]);
    }
  });

  it('is kept beside a record that cannot be read, which a backup owns up to', async () => {
    const device = newDevice();
    const here = device.openTab();
    await device.put('progress/words', { version: 99 });
    learnFrom(here, finish(playMiss(game)));
    await settle();
    expect(await device.get('progress/words')).toEqual({ version: 99 });
    expect((await roundLearnt(here, 'words', players)).missed).toEqual([shaky]);
    expect((await collectBackup(here)).gaps).toEqual([{ cause: 'lacks-documents', detail: '1' }]);
  });
});
