import { once } from 'node:events';
import { rmSync } from 'node:fs';
import { range } from '../../src/common/list.ts';
import { LIMITS } from '../../src/host/limits.ts';
import { encode } from '../../src/rooms/protocol.ts';
import { gather, newDeal, newPicture, roomAt, storedRooms, useHosts } from './devices.js';

describe('A room server', () => {
  const serve = useHosts();
  const within = async (limits, options) => gather(await serve({ limits }), options);

  it('answers a malformed message with a typed error, and carries on', async () => {
    const { maker } = await within({});
    const cases = [
      ['not json', 'bad-message'],
      ['null', 'bad-message'],
      [Buffer.from(encode({ id: 9, ask: { type: 'ping' } })), 'bad-message'],
      [encode({ id: 9, ask: { type: 'constructor' } }), 'bad-message'],
      [encode({ id: 9, ask: { type: 'rename', seat: 0, name: 'x'.repeat(41) } }), 'bad-message'],
      ['{"protocol":99}', 'wrong-protocol'],
    ];
    for (const [text, error] of cases) {
      maker.socket.send(text);
      await once(maker.socket, 'message');
      expect(maker.latest('reply')).toEqual({ type: 'reply', id: null, error });
    }
    expect(await maker.ask({ type: 'enter', token: maker.token, sit: true })).toBe('not-now');
    expect((await maker.view()).revision).toBe(0);
  });

  it('refuses a deal that is malformed, unplayable or too large', async () => {
    const host = await serve();
    const room = roomAt(host);
    const deal = newDeal();
    const withDraw = (change) => room.deal({ ...deal, draw: { ...deal.draw, ...change } });
    expect(await room.put('', '{')).toBe('bad-message');
    expect(await room.put('', '{"protocol":0}')).toBe('wrong-protocol');
    expect(await room.put('', ' '.repeat(LIMITS.deal + 1))).toBe('too-large');
    expect(await room.deal(deal, 'guessable')).toBe('bad-message');
    expect(await withDraw({ cards: [] })).toBe('bad-message');
    expect(await withDraw({ cards: deal.draw.cards.slice(1) })).toBe('bad-draw');
    expect(await withDraw({ first: 2 })).toBe('bad-draw');
    expect(storedRooms(host)).toEqual([]);
  });

  it('hangs up on a device that enters no room', async () => {
    const host = await serve();
    const [lost, hasty, idle] = await Promise.all([
      roomAt(host).enter(),
      roomAt(host).connect(),
      roomAt(host).connect(),
    ]);
    expect(lost.error).toBe('no-room');
    expect(await hasty.flip(0, 0)).toBe('not-now');
    await Promise.all([lost.closed, hasty.closed]);
    await host.clock.advance(LIMITS.beat);
    await idle.closed;
  });

  it('hangs up on a message that is too large', async () => {
    const { guest } = await within({});
    guest.socket.send('x'.repeat(LIMITS.message + 1));
    expect(await guest.closed).toBe(1009);
  });

  it('slows a device that asks too fast, and hangs up on a flood', async () => {
    const host = await serve({ limits: { asksPerBeat: 3 } });
    const { maker } = await gather(host);
    const pings = (count) => Promise.all(range(count).map(() => maker.ask({ type: 'ping' })));
    expect(await pings(3)).toEqual([null, null, 'too-fast']);
    await host.clock.advance(LIMITS.beat);
    expect(await pings(3)).toEqual([null, null, null]);
    void pings(4);
    await maker.closed;
  });

  it('hangs up on a device that has stopped answering', async () => {
    const host = await serve();
    const { room, maker } = await gather(host, { guests: 0 });
    const guest = await room.enter(undefined, { autoPong: false });
    await Promise.all([once(maker.socket, 'ping'), host.clock.advance(LIMITS.beat)]);
    expect((await maker.lobby()).seats[1].present).toBeTrue();
    await host.clock.advance(LIMITS.beat);
    await guest.closed;
    await maker.seesAbsent(1);
  });

  it('hangs up on a device that has stopped reading', async () => {
    const { maker, guest } = await within(
      { unread: 0, asksPerBeat: Infinity },
      { pairs: 100, peek: true },
    );
    guest.socket.pause();
    while (maker.latest('lobby').lobby.seats[1].present) {
      await maker.ask({ type: 'rename', seat: 0, name: 'Ann' });
    }
    guest.socket.terminate();
  });

  it('limits rooms and devices', async () => {
    const host = await serve({ limits: { rooms: 1, devices: 2 } });
    const { room } = await gather(host);
    expect(await roomAt(host).deal(newDeal())).toBe('server-full');
    expect((await room.enter()).error).toBe('server-full');
  });

  it('limits the devices in a room, yet lets its players back in', async () => {
    const { room, maker, guest } = await within({ roomDevices: 2 });
    expect((await room.enter()).error).toBe('room-full');
    guest.socket.close();
    await maker.seesAbsent(1);
    expect((await room.enter()).error).toBeNull();
    expect((await room.enter(guest.token)).error).toBeNull();
  });

  it('forgets a room that nobody is in, and only that', async () => {
    const host = await serve({ limits: { idle: 1000 } });
    const empty = roomAt(host);
    await empty.deal(newDeal());
    const { room } = await gather(host);
    await host.clock.advance(1000);
    expect((await empty.enter()).error).toBe('no-room');
    expect(storedRooms(host)).toEqual([room.id]);
  });

  it('shows no move that it could not store', async () => {
    spyOn(console, 'error');
    const host = await serve();
    const { maker } = await gather(host);
    rmSync(host.data, { recursive: true });
    expect(await maker.flip(0, 0)).toBe('server-error');
    expect((await maker.view()).revision).toBe(0);
  });

  describe('given media', () => {
    const [one, two, three] = ['one', 'two', 'three'].map(newPicture);

    it('serves it by key', async () => {
      const { room } = await within({});
      expect(await room.upload(one)).toBeNull();
      const response = await room.download(one.key);
      expect(response.headers.get('content-type')).toBe('image/png');
      expect(response.headers.get('cache-control')).toBe('no-store');
      expect(await response.text()).toBe('one');
      expect((await room.download(two.key)).status).toBe(404);
    });

    it('checks the sender, the hash and the type', async () => {
      const host = await serve();
      const { room, guest } = await gather(host);
      expect(await roomAt(host).upload(one)).toBe('no-room');
      expect(await room.upload(one, guest.token)).toBe('not-maker');
      expect(await room.upload({ ...one, bytes: two.bytes })).toBe('bad-media');
      expect(await room.upload({ ...one, type: 'image/svg+xml' })).toBe('bad-media');
      expect((await room.download(one.key)).status).toBe(404);
    });

    const limited = [
      [{ mediaFile: 4 }, 'too-large'],
      [{ roomMedia: 10 }, 'too-large'],
      [{ roomFiles: 2 }, 'too-large'],
      [{ allMedia: 10 }, 'server-full'],
    ];
    for (const [limits, error] of limited) {
      it(`keeps to the limit ${Object.keys(limits)}`, async () => {
        const { room } = await within(limits);
        for (const picture of [one, two, one]) expect(await room.upload(picture)).toBeNull();
        expect(await room.upload(three)).toBe(error);
      });
    }

    it('keeps nothing of a new room whose media does not fit', async () => {
      const host = await serve({ limits: { roomMedia: 10 } });
      const room = roomAt(host);
      await room.deal(newDeal());
      for (const picture of [one, two]) await room.upload(picture);
      expect(await room.upload(three)).toBe('too-large');
      expect(storedRooms(host)).toEqual([]);
    });

    it('lists that of a game in one order, whatever the deal', async () => {
      const room = roomAt(await serve());
      const deal = { ...newDeal({ pairs: 3 }), seed: null };
      const keys = [one, two, three].map(({ key }) => key);
      for (const card of deal.draw.cards) card.face = { picture: keys[card.group] };
      await room.deal(deal);
      expect((await (await fetch(`${room.address}/media`)).json()).keys).toEqual(keys.sort());
    });
  });
});
