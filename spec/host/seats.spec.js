import { aMiss } from '../support/games.js';
import { clearBoard, gather, useHosts } from './devices.js';

describe('A seat in a room', () => {
  const serve = useHosts();
  const THREE = ['person', 'guest', 'guest'];
  let host;
  beforeEach(async () => (host = await serve()));

  async function leave(device, seat, witness) {
    device.socket.close();
    await witness.seesAbsent(seat);
  }

  it('can be taken over while its device is absent, and had back', async () => {
    const { room, maker, guest } = await gather(host, { first: 1 });
    const other = await room.enter();
    expect(await other.seats('takeable')).toEqual([false, false]);
    expect(await other.ask({ type: 'take', seat: 1 })).toBe('seat-in-use');
    await leave(guest, 1, maker);
    expect(await other.seats('takeable')).toEqual([false, true]);
    await other.ask({ type: 'take', seat: 1 });
    expect(await other.flip(1, 0)).toBeNull();

    const back = await room.enter(guest.token);
    expect(await back.flip(1, 1)).toBe('not-your-seat');
    await back.ask({ type: 'take', seat: 1 });
    expect(await back.flip(1, 1)).toBeNull();
    expect(await other.seats('takeable')).toEqual([false, false]);
  });

  it('is kept by a stand-in until its player returns', async () => {
    const { room, maker, guest } = await gather(host, { first: 1 });
    await leave(guest, 1, maker);
    await maker.ask({ type: 'replace', seat: 1 });
    expect(await maker.seats('standIn')).toEqual([false, true]);
    await host.clock.advance(1000);
    const { turns, cards } = await maker.view();
    expect(turns[0].seat).toBe(1);

    const back = await room.enter(guest.token);
    expect(await maker.seats('standIn')).toEqual([false, false]);
    const down = cards.findIndex(({ state }) => state === 'down');
    expect(await back.flip(1, down)).toBeNull();
  });

  it('waits through a rematch for a player who has a stand-in', async () => {
    const { room, deal, layout, maker, guest } = await gather(host);
    await leave(guest, 1, maker);
    await maker.ask({ type: 'replace', seat: 1 });
    const rest = () => host.clock.advance(1000);
    await clearBoard(layout, (card) => maker.flip(0, card), rest);
    await room.deal({ ...deal, draw: { ...deal.draw, players: (await maker.view()).seats } });
    expect(await maker.seats('standIn')).toEqual([false, true]);
    expect(await (await room.enter(guest.token)).seats('kind')).toEqual(['person', 'guest']);
  });

  it('stays given up after a reload', async () => {
    const { room, guest } = await gather(host, { kinds: THREE });
    await guest.ask({ type: 'stand', seat: 1 });
    expect(await (await room.enter(guest.token)).seats('taken')).toEqual([true, false, false]);
  });

  it("is not taken by the maker's second tab", async () => {
    const { room } = await gather(host, { guests: 0 });
    expect(await (await room.enter(room.maker)).seats('taken')).toEqual([true, false]);
  });

  it('can be renamed during a miss, which stays up no longer for it', async () => {
    const { layout, maker, guest } = await gather(host);
    for (const card of aMiss(layout)) await maker.flip(0, card);
    await host.clock.advance(2000);
    await guest.ask({ type: 'rename', seat: 1, name: 'Bo' });
    await host.clock.advance(1000);
    const { phase, seats } = await maker.view();
    expect([phase, seats[1].name]).toEqual(['flipping', 'Bo']);
  });

  it("brings the maker's powers while the maker is away", async () => {
    const { room, deal, layout, devices } = await gather(host, { guests: 2, first: 1 });
    const [maker, guest, watcher] = devices;
    await leave(maker, 0, guest);
    expect(await watcher.ask({ type: 'replace', seat: 0 })).toBe('not-maker');
    expect(await guest.ask({ type: 'replace', seat: 0 })).toBeNull();
    const rest = () => host.clock.advance(1000);
    await clearBoard(layout, (card) => guest.flip(1, card), rest);
    expect(await room.deal(deal, guest.token)).toBeNull();

    expect(await (await room.enter(room.maker)).seats('mine')).toEqual([true, false]);
    expect((await guest.lobby()).leads).toBeFalse();
  });
});
