import { chooseCard } from '../../src/ai/choose.ts';
import { player } from '../../src/game/plan.ts';
import { openTable } from '../../src/table/table.ts';
import { manualClock } from '../support/clock.js';
import { aMiss, newGame, play } from '../support/games.js';

function sitAt(game, parts) {
  const clock = manualClock();
  const saved = [];
  const views = [];
  const save = async (state) => (saved.push(state), state);
  const table = openTable(game, { clock, save, think: async (view) => chooseCard(view), ...parts });
  table.watch((view) => views.push(view));
  const flip = (...cards) =>
    Promise.all(cards.map((card) => table.send(0, { type: 'flip', card })));
  const resume = (seat = 0) => table.send(seat, { type: 'resume' });
  return { table, clock, saved, views, flip, resume, view: () => views.at(-1) };
}

describe('A table', () => {
  const game = newGame();

  it('leaves a miss up for three seconds', async () => {
    const { flip, clock, view } = sitAt(game);
    await flip(...aMiss(game));
    await clock.advance(2999);
    expect(view().phase).toBe('viewing');
    await clock.advance(1);
    expect([view().phase, view().turn, clock.timers.size]).toEqual(['flipping', 1, 0]);
  });

  it('lets a tap end the pause only after 0.6 s', async () => {
    const { flip, clock, resume } = sitAt(game);
    await flip(...aMiss(game));
    await clock.advance(599);
    expect(await resume()).toEqual({ cause: 'not-now' });
    await clock.advance(1);
    expect(await resume()).toBeNull();
  });

  it('measures pauses and play time whatever the date is set to', async () => {
    const { table, flip, clock, resume, view } = sitAt(newGame({ pace: 'tap' }));
    await flip(...aMiss(game));
    clock.setDate(-3_600_000);
    await clock.advance(600);
    expect(await resume()).toBeNull();
    clock.setDate(7_200_000);
    await table.send(1, { type: 'flip', card: 0 });
    expect(view().elapsed).toBe(600);
  });

  it('leaves the tap to the player who asked for it', async () => {
    const players = [player('person'), { ...player('guest'), pace: 'tap' }];
    const { flip, clock, resume } = sitAt(newGame({ players }));
    await flip(...aMiss(game));
    await clock.advance(60_000);
    expect([await resume(0), await resume(1)]).toEqual([{ cause: 'not-now' }, null]);
  });

  it('takes flips that arrive at once one by one', async () => {
    const [one, other] = aMiss(game);
    expect(await sitAt(game).flip(one, one, other, 7)).toEqual([
      null,
      { cause: 'card-up' },
      null,
      { cause: 'not-now' },
    ]);
  });

  it('shows a move only once it is stored', async () => {
    let finishSaving;
    const save = (state) => new Promise((resolve) => (finishSaving = () => resolve(state)));
    const { flip, clock, view } = sitAt(game, { save });
    const flipping = flip(0);
    await clock.advance(10);
    expect(view().cards[0].state).toBe('down');
    finishSaving();
    await flipping;
    expect(view().cards[0].state).toBe('up');
  });

  it('shows the move of another tab that got there first', async () => {
    const { flip, view } = sitAt(game, { save: async () => play(game, 5) });
    await flip(0);
    expect([view().cards[0].state, view().cards[5].state]).toEqual(['down', 'up']);
  });

  it('keeps a miss up until its sound has ended', async () => {
    const { table, flip, clock, resume, view } = sitAt(game);
    await flip(...aMiss(game));
    const release = table.hold('showing');
    await clock.advance(5000);
    expect([await resume(), view().phase]).toEqual([{ cause: 'not-now' }, 'viewing']);
    release();
    await clock.advance(0);
    expect(view().phase).toBe('flipping');
  });

  it('stops the clock while the game is out of sight', async () => {
    const { table, flip, clock, view } = sitAt(game);
    await clock.advance(1000);
    const release = table.hold('away');
    await clock.advance(60_000);
    release();
    await clock.advance(500);
    await flip(0);
    expect(view().elapsed).toBe(1500);
  });

  it('does nothing more once it is closed', async () => {
    const { table, flip, clock, saved } = sitAt(game);
    await flip(...aMiss(game));
    table.close();
    await clock.advance(10_000);
    expect([saved.length, clock.timers.size]).toEqual([2, 0]);
  });

  it('has a computer wait for the pause, and then a third of the pace', async () => {
    const { flip, clock, view } = sitAt(newGame({ kinds: ['person', 'hard'] }));
    await flip(...aMiss(game));
    await clock.advance(3999);
    expect(view().turns).toHaveSize(1);
    await clock.advance(1);
    expect(view().turns).toHaveSize(2);
  });

  it('drops a computer’s answer that comes while the game is out of sight', async () => {
    let answer;
    const think = () => new Promise((resolve) => (answer = resolve));
    const { table, clock, view } = sitAt(newGame({ kinds: ['hard', 'person'] }), { think });
    await clock.advance(1000);
    const release = table.hold('away');
    answer(0);
    await clock.advance(1000);
    expect(view().turns).toEqual([]);
    release();
    await clock.advance(0);
    answer(1);
    await clock.advance(0);
    expect(view().turns[0].cards).toEqual([1]);
  });

  it('goes on after a screen has failed', async () => {
    const { table, flip, clock, view } = sitAt(game);
    table.watch(({ phase }) => {
      if (phase === 'viewing') throw new Error('Cannot draw');
    });
    await expectAsync(flip(...aMiss(game))).toBeRejected();
    await clock.advance(3000);
    expect(view().phase).toBe('flipping');
  });

  it('asks again when a computer fails or answers nonsense', async () => {
    const answers = [() => Promise.reject(new Error('Dead')), async () => 99];
    const think = (view) => answers.shift()?.() ?? Promise.resolve(chooseCard(view));
    const { clock, view } = sitAt(newGame({ kinds: ['gentle', 'easy'] }), { think });
    await clock.advance(600_000);
    expect(view().phase).toBe('done');
  });

  it('ends a stall between two computers', async () => {
    const idle = aMiss(game);
    const think = async ({ cards }) => idle.find((card) => cards[card].state === 'down');
    const { clock, view } = sitAt(newGame({ kinds: ['master', 'master'] }), { think });
    await clock.advance(600_000);
    expect([view().phase, view().turns.length]).toEqual(['done', 7]);
  });
});
