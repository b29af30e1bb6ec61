import * as fc from 'fast-check';
import { chooseCard } from '../../src/ai/choose.ts';
import { pictureDeck } from '../../src/decks/built-in.ts';
import animals from '../../cards/animals/deck.json' with { type: 'json' };
import { fromBase64, toLinkText } from '../../src/formats/base64.ts';
import { frameCollector, toFrames } from '../../src/formats/qr-frames.ts';
import { readPlan } from '../../src/formats/game-link.ts';
import { writePlan } from '../../src/formats/game-link-out.ts';
import { compressShare, expandShare } from '../../src/formats/share-data.ts';
import { range } from '../../src/common/list.ts';
import { SOLO_PLAN, player } from '../../src/game/plan.ts';
import { seeded, shuffled } from '../../src/game/random.ts';
import { project } from '../../src/game/view.ts';
import { newGame, play, playMiss, textDeck } from '../support/games.js';

const read = (query) => readPlan(new URLSearchParams(query));

describe('A game link', () => {
  it('needs no parameter, and passes over unknown ones', () => {
    expect(read('utm_source=mail&constructor=1')).toEqual(SOLO_PLAN);
  });

  it('seats players in the order given', () => {
    const { players, rules, seed } = read('player=Ann&computer=master&guest&seed=abc&pace=tap');
    expect(players).toEqual([player('person', 'Ann'), player('master'), player('guest')]);
    expect([rules.pace, seed]).toEqual(['tap', 'abc']);
  });

  it('names the parameter that makes no sense', () => {
    const causes = {
      'link-pairs': ['pairs=1', 'pairs=101', 'pairs=2.5', 'pairs='],
      'link-pace': ['pace=-1', 'pace=soon', 'needs=60001'],
      'link-name': [`player=${'x'.repeat(41)}`],
      'link-seats': ['first=2', 'first=0', 'hints=1'],
      'link-part': ['computer=god', 'peek=maybe'],
    };
    for (const [cause, queries] of Object.entries(causes)) {
      for (const detail of queries) expect(read(detail)).toEqual({ cause, detail });
    }
    expect(read('player=a&'.repeat(8) + 'player=ninth')).toEqual({
      cause: 'link-seats',
      detail: 'player=ninth',
    });
  });

  it('can turn off a rule that the starting values turn on', () => {
    const usual = SOLO_PLAN.rules;
    const plan = { ...SOLO_PLAN, rules: usual };
    SOLO_PLAN.rules = { ...usual, peek: true, groupSize: 3, matchKeepsTurn: false, split: false };
    const [inherited, chosen] = [read('').rules.peek, read(String(writePlan(plan)))];
    SOLO_PLAN.rules = usual;
    expect([inherited, chosen]).toEqual([true, plan]);
  });

  it('carries a whole plan', () => {
    const plan = {
      deck: 'a&b',
      pairs: 100,
      players: [
        { ...player('person', 'Zoë & #1'), pace: 5000, hints: true },
        player('hard', 'Hal'),
      ],
      rules: {
        groupSize: 3,
        matchKeepsTurn: false,
        peek: true,
        split: false,
        numbers: true,
        open: true,
        together: true,
        evenOut: true,
        pace: 0,
      },
      first: 1,
      seed: '',
    };
    expect(read(String(writePlan(plan)))).toEqual(plan);
  });
});

describe('Shared data', () => {
  const deck = textDeck(range(200).map((n) => [`word ${n ** 5}`, `Wört ${n ** 4}`]));
  const moves = ['leave', 'return', { type: 'rename', name: 'Bo' }, 0];
  const contents = { games: [play(playMiss(newGame({ deck })), ...moves)], decks: [deck] };

  it('arrives whole through a link', async () => {
    expect(await expandShare(fromBase64(toLinkText(await compressShare(contents))))).toEqual(
      contents,
    );
  });

  it('is refused if its link was cut off or garbled', async () => {
    const text = toLinkText(await compressShare(contents));
    for (const broken of [
      '',
      '%',
      text.slice(0, -3),
      text.slice(0, 501),
      text.replace(/(?<=^.{99})./, '-_'),
    ]) {
      expect(await expandShare(fromBase64(broken))).toEqual({ cause: 'cut-off' });
    }
  });

  it('fits one frame for a long 12-pair game of a built-in deck', async () => {
    const pictures = animals.icons.map((name) => `animals/${name}.svg`);
    const secret = '0123456789abcdeffedcba9876543210';
    let game = newGame({
      deck: pictureDeck({ id: 'animals', title: 'Animals' }, pictures),
      pairs: 12,
      kinds: ['gentle', 'gentle', 'gentle', 'gentle'],
      id: secret,
      seed: [...secret].sort().join(''),
    });
    while (game.position.phase !== 'done') {
      game = play(
        game,
        game.position.pause ? 'resume' : chooseCard(project(game, game.position.turn)),
      );
    }
    const random = seeded('thinking');
    let at = 0;
    const log = game.log.map((entry) => ({ ...entry, at: (at += 400 + (random.next() & 4095)) }));
    expect(log.length).toBeGreaterThan(120);
    expect(toFrames(await compressShare({ games: [{ ...game, log }], decks: [] }))).toHaveSize(1);
  });
});

describe('QR frames', () => {
  const payloads = fc.uint8Array({ minLength: 1500, maxLength: 5000 });

  it('arrive in any order, twice, and mixed with those of another transfer', () => {
    const property = fc.property(payloads, payloads, fc.string(), (one, other, seed) => {
      const frames = [...toFrames(one), ...toFrames(one).slice(1), ...toFrames(other).slice(1)];
      const collect = frameCollector();
      const arrived = shuffled(frames, seeded(seed)).flatMap(
        (frame) => collect(frame).payload ?? [],
      );
      expect(arrived.map(String)).toEqual([String(one)]);
    });
    fc.assert(property, { numRuns: 30 });
  });

  it('give nothing if one was misread, and mend on the next round', () => {
    const frames = toFrames(Uint8Array.from(range(2000)));
    const collect = frameCollector();
    expect(frames.with(1, frames[1].with(50, 0)).map(collect).at(-1).payload).toBeNull();
    expect(frames.map(collect).at(-1).payload).toHaveSize(2000);
    expect(collect(new TextEncoder().encode('https://example.org/'))).toBeNull();
  });
});
