import { once } from 'node:events';
import * as fc from 'fast-check';
import { newId } from '../../src/common/id.ts';
import { range } from '../../src/common/list.ts';
import { LIMITS } from '../../src/host/limits.ts';
import { layoutOf, newDeal, roomAt, useHosts } from './devices.js';

const DEVICES = 4;
const ROUNDS = 400;
const limits = { beat: LIMITS.idle };

/** A room with the tabs that are open on it. The first device is its maker. */
async function openWorld(serve, options) {
  const tokens = range(DEVICES).map(newId);
  const deal = newDeal({ pairs: 3, ...options });
  const world = { deal, tabs: [], host: await serve({ limits }) };
  world.room = roomAt(world.host);
  await world.room.deal(deal, tokens[0]);

  const tabOf = (device) => world.tabs.find(({ token }) => token === tokens[device]);
  const enter = async (token) => world.tabs.push(await world.room.enter(token));
  const ask = (type) => (device, seat) => tabOf(device)?.ask({ type, seat, name: `D${device}` });

  const open = (device) => enter(tokens[device]);

  async function close(device) {
    const tab = tabOf(device);
    if (!tab) return;
    world.tabs = world.tabs.filter((other) => other !== tab);
    tab.socket.close();
    await once(tab.socket, 'close');
  }

  async function restart() {
    const before = await Promise.all(world.tabs.map((tab) => tab.seats('mine')));
    await world.host.close();
    world.host = await serve({ limits, data: world.host.data });
    world.room = roomAt(world.host, world.room.id);
    for (const [index, { token }] of world.tabs.splice(0).entries()) {
      await enter(token);
      const mine = await world.tabs[index].seats('mine');
      expect(before[index].filter((was, seat) => was && !mine[seat])).toEqual([]);
    }
  }

  world.steps = {
    open,
    close,
    restart,
    reload: (device) => close(device).then(() => open(device)),
    wait: () => world.host.clock.advance(1500),
    flip: (device, seat, card) => tabOf(device)?.flip(seat, card),
    rematch: (device) => world.room.deal(deal, tokens[device]),
    finish: () => world.tabs.length > 0 && finish(world, 'take'),
    ...Object.fromEntries(
      ['stand', 'take', 'take', 'replace', 'rename'].map((is) => [is, ask(is)]),
    ),
  };
  return world;
}

/** Does what a tab's page offers. `remedy` is its answer to an empty or absent seat. */
async function act(tab, remedy, { cards }) {
  const { seats, leads } = await tab.lobby();
  const missing = seats.findIndex(({ present, standIn }) => !present && !standIn);
  if (missing >= 0 && (remedy === 'take' ? seats[missing].takeable : leads)) {
    await tab.ask({ type: remedy, seat: missing });
  }
  const view = await tab.view();
  if (view?.phase === 'viewing') {
    const move = { type: view.pause.reason === 'stall' ? 'settle' : 'resume', end: true };
    for (const seat of seats.keys()) await tab.move(seat, move);
  } else if (view?.phase === 'flipping' && seats[view.turn].mine) {
    const [up, down] = ['up', 'down'].map((state) =>
      range(cards.length).filter((card) => view.cards[card].state === state),
    );
    const mate = down.find((card) => cards[card].group === cards[up[0]]?.group);
    await tab.flip(view.turn, mate ?? down[0]);
  }
}

async function finish({ tabs, host, deal }, remedy) {
  for (let round = 0; (await tabs[0].view())?.phase !== 'done'; round++) {
    if (round === ROUNDS) throw new Error(`Stuck at ${JSON.stringify(await tabs[0].lobby())}`);
    for (const tab of tabs) await act(tab, remedy, layoutOf(deal));
    await host.clock.advance(3000);
  }
}

/** No seat has two devices, and no computer plays for someone who is there. */
async function checkSeats({ tabs }) {
  const holders = new Map();
  for (const tab of tabs) {
    const isDone = (await tab.view())?.phase === 'done';
    for (const [seat, { mine, standIn }] of (await tab.lobby()).seats.entries()) {
      if (!mine) continue;
      if (standIn && !isDone) throw new Error(`A computer has kept seat ${seat}`);
      if ((holders.get(seat) ?? tab.token) !== tab.token) throw new Error(`Two hold seat ${seat}`);
      holders.set(seat, tab.token);
    }
  }
}

describe('Whatever happens in a room', () => {
  const serve = useHosts();
  const OFTEN = ['open', 'open', 'open', 'close', 'close', 'reload', 'restart', 'wait', 'flip'];
  const SELDOM = ['stand', 'take', 'replace', 'rename', 'finish', 'rematch'];
  const someDevice = fc.nat(DEVICES - 1);
  const story = fc.record({
    kinds: fc.array(fc.constantFrom('person', 'guest', 'guest', 'master'), {
      minLength: 2,
      maxLength: 4,
    }),
    pace: fc.constantFrom(1000, 'tap'),
    peek: fc.boolean(),
    steps: fc.array(
      fc.tuple(fc.constantFrom(...OFTEN, ...SELDOM), someDevice, fc.nat(3), fc.nat(5)),
      { minLength: 20, maxLength: 40 },
    ),
    lastToCome: someDevice,
    remedy: fc.constantFrom('take', 'replace'),
  });

  it('those who are there can finish the game', async () => {
    const canBeFinished = async ({ steps, lastToCome, remedy, ...options }) => {
      const world = await openWorld(serve, options);
      for (const [step, ...details] of steps) {
        await world.steps[step](...details);
        await checkSeats(world);
      }
      if (world.tabs.length === 0) await world.steps.open(lastToCome);
      await finish(world, remedy);
      for (const tab of world.tabs) expect((await tab.view()).phase).toBe('done');
      await world.host.close();
    };
    await fc.assert(fc.asyncProperty(story, canBeFinished), { seed: 1, numRuns: 30 });
  }, 60_000);
});
