import { player } from '../../src/game/plan.ts';
import { summarise } from '../../src/game/summary.ts';
import { adoptNames, changePerson, mergePeople, removePerson } from '../../src/people/editing.ts';
import { ladderOf, nextRung } from '../../src/people/ladder.ts';
import { NOBODY, activePeople, newPerson, withPerson } from '../../src/people/person.ts';
import {
  firstsIn,
  headToHead,
  isNewBest,
  recallIn,
  resultsByPerson,
  soloBests,
} from '../../src/people/records.ts';
import { GAME } from '../../src/storage/documents/game.ts';
import { readDocument } from '../../src/storage/documents/document.ts';
import { finish, newGame, play, playMatch, playMiss } from '../support/games.js';

const finished = (...games) => games.map((game) => summarise(finish(game)));
const ownResults = (games) => [...resultsByPerson(games, NOBODY).values()][0];
const gameCounts = (games, roster) =>
  [...resultsByPerson(games, roster).values()].map(({ length }) => length);

describe('Records', () => {
  const duel = newGame({ kinds: ['person', 'easy'] });
  const solo = (seed) => newGame({ kinds: ['person'], seed, id: seed });
  const games = finished(
    duel,
    playMiss(duel),
    playMiss(playMatch(playMatch(duel))),
    playMiss(solo('a')),
    solo('b'),
  );
  const results = ownResults(games);

  it('count games, wins and ties for people, not computers', () => {
    expect([gameCounts(games, NOBODY), firstsIn(results)]).toEqual([[5], { won: 1, tied: 1 }]);
  });

  it('compare each opponent', () => {
    expect(headToHead(results, NOBODY)).toEqual([
      jasmine.objectContaining({ won: 1, tied: 1, lost: 1 }),
    ]);
  });

  it('count no win against someone calm, and no meeting with someone removed', () => {
    const against = (rival) =>
      finished(
        newGame({ players: [player('person', 'Ann'), { ...player('person', 'Bo'), ...rival }] }),
      );
    expect(firstsIn(ownResults(against({ calm: true }))).won).toBe(0);

    const played = against({});
    const ids = ['bo', 'ann'];
    const roster = adoptNames(played, () => ids.pop())(NOBODY);
    const meetings = (people) => headToHead(ownResults(played), people).length;
    expect([meetings(roster), meetings(removePerson('bo')(roster))]).toEqual([1, 0]);
  });

  it('keep the best solo game of each size', () => {
    expect(soloBests(results).map(({ game, seat }) => [game.size, seat.guesses])).toEqual([[4, 4]]);
  });

  it('count only the first attempt at a layout, finished or not', () => {
    const [first, replay] = [playMiss(solo('a')), { ...solo('a'), id: 'again', started: 2e12 }];
    expect(soloBests(ownResults(finished(first, replay))).map(({ seat }) => seat.guesses)).toEqual([
      5,
    ]);
    expect(soloBests(ownResults([summarise(first), ...finished(replay)]))).toEqual([]);
  });

  it('call a game a new best only if it beats an earlier one', () => {
    const all = finished(playMiss(solo('a')), solo('b'), playMiss(solo('c'))).map(
      (game, updated) => ({ ...game, updated }),
    );
    expect(all.map(({ id }) => isNewBest(id, ownResults(all)))).toEqual([false, true, false]);
  });

  it('give recall as the share of knowable matches that were made', () => {
    const result = (recalled, missed) => ({ seat: { recalled, missed } });
    expect([recallIn([result(2, 1), result(1, 0)]), recallIn([result(0, 0)])]).toEqual([
      0.75,
      null,
    ]);
  });

  it('make no rivals of those who play together', () => {
    const together = ownResults(finished(newGame({ together: true })));
    expect([firstsIn(together), headToHead(together, NOBODY)]).toEqual([{ won: 0, tied: 0 }, []]);
  });

  it('put the ladder’s next rung above the best win on a full board', () => {
    const against = (level, pairs = 12) => newGame({ pairs, kinds: ['person', level] });
    const ladder = ladderOf(
      ownResults(finished(against('easy'), playMiss(against('medium')), against('master', 4))),
    );
    expect([nextRung(ladder), ladder.map(({ played }) => played)]).toEqual([
      'medium',
      [0, 1, 1, 0, 0],
    ]);
  });

  it('take no stand-in for a robot', () => {
    const game = newGame({ pairs: 12, kinds: ['person', 'guest'], first: 1 });
    const left = play(playMiss(playMiss(game)), 'leave');
    expect(nextRung(ladderOf(ownResults(finished(playMiss(left)))))).toBe('gentle');
  });

  it('count no game for someone who left before their first flip', () => {
    const left = play(newGame({ kinds: ['person', 'guest'], first: 1 }), 'leave');
    expect(gameCounts(finished(left), NOBODY)).toEqual([1]);
  });

  it('know someone from another device by name, and a renamed seat as someone else', () => {
    const roster = withPerson(NOBODY, newPerson(NOBODY, 'ann', 'Ann'));
    const soloBy = (person) => newGame({ players: [{ ...player('person', 'Ann'), person }] });
    const renamed = play(soloBy('ann'), { type: 'rename', name: 'Dad' });
    expect(gameCounts(finished(soloBy('ann'), soloBy('abroad'), renamed), roster)).toEqual([2, 1]);
  });
});

describe('Games from before there were people', () => {
  const old = (name) =>
    readDocument(GAME.schema, { ...newGame({ players: [player('person', name)] }), version: 1 });
  const games = finished(
    ...['Ann', 'ann', 'ANN ', 'Bo', 'Player 1', 'Jugador 1', 'اللاعب \u20681\u2069'].map(old),
  );
  let count = 0;
  const roster = adoptNames(games, () => `id${count++}`)(NOBODY);
  const [ann, bo] = roster.people;

  it('go by name in any case, and the unnamed are one in any language', () => {
    expect([roster.people.map(({ name }) => name), gameCounts(games, roster)]).toEqual([
      ['Ann', 'Bo'],
      [3, 3, 1],
    ]);
  });

  it('stay with a person who is renamed or merged', () => {
    const renamed = changePerson(ann.id, { name: 'Annie' })(roster);
    expect(adoptNames(games, () => 'new')(renamed)).toBe(renamed);
    expect(gameCounts(games, mergePeople(bo.id, ann.id)(renamed))).toEqual([4, 3]);
  });

  it('leave the records with a person who is removed or calm', () => {
    const removed = adoptNames(games, () => 'new')(removePerson(ann.id)(roster));
    expect([activePeople(removed), gameCounts(games, removed)]).toEqual([[bo], [3, 1]]);
    expect(gameCounts(games, changePerson(bo.id, { calm: true })(roster))).toEqual([3, 3]);
  });
});
