import * as v from 'valibot';
import { makeDeck } from '../../src/decks/deck.ts';
import { ValidState } from '../../src/game/replay.ts';
import { LIMITS } from '../../src/host/limits.ts';
import { aMatch, aMiss } from '../support/games.js';
import { clearBoard, gather, newDeal, newPicture, roomAt, useHosts } from './devices.js';

describe('A room', () => {
  const serve = useHosts();
  const THREE = ['person', 'guest', 'guest'];
  let host;
  beforeEach(async () => (host = await serve()));

  const win = ({ layout, maker }) =>
    clearBoard(
      layout,
      (card) => maker.flip(0, card),
      () => host.clock.advance(1000),
    );

  async function miss({ layout, maker }) {
    for (const card of aMiss(layout)) await maker.flip(0, card);
  }

  describe('in its lobby', () => {
    it('seats each newcomer, starts when full, and lets late comers watch', async () => {
      const { room, maker, guest } = await gather(host, { kinds: [...THREE, 'easy'] });
      expect(await maker.seats('mine')).toEqual([true, false, false, false]);
      expect(await guest.seats('mine')).toEqual([false, true, false, false]);
      expect(await guest.seats('taken')).toEqual([true, true, false, true]);
      expect(await guest.lobby()).toEqual(
        jasmine.objectContaining({ maker: false, started: false }),
      );
      expect(await guest.view()).toBeUndefined();
      expect(await maker.flip(0, 0)).toBe('not-now');

      await room.enter();
      const watcher = await room.enter();
      expect(await maker.lobby()).toEqual(jasmine.objectContaining({ maker: true, started: true }));
      expect(await watcher.seats('mine')).not.toContain(true);
      expect(await watcher.view()).toEqual(await maker.view());
      expect(await watcher.ask({ type: 'take', seat: 3 })).toBe('seat-in-use');
    });

    it('lets a device give up a seat, or take several', async () => {
      const { maker, guest } = await gather(host, { kinds: THREE });
      expect(await maker.ask({ type: 'stand', seat: 0 })).toBe('not-now');
      expect(await maker.ask({ type: 'stand', seat: 1 })).toBe('not-your-seat');
      await guest.ask({ type: 'stand', seat: 1 });
      expect(await maker.seats('taken')).toEqual([true, false, false]);
      await guest.ask({ type: 'take', seat: 1 });
      await guest.ask({ type: 'take', seat: 2 });
      expect(await guest.seats('mine')).toEqual([false, true, true]);
    });

    it('lets the maker fill an empty seat with a computer', async () => {
      const { maker, guest } = await gather(host, { kinds: THREE });
      expect(await guest.ask({ type: 'replace', seat: 2 })).toBe('not-maker');
      expect(await maker.ask({ type: 'replace', seat: 1 })).toBe('seat-in-use');
      expect(await maker.ask({ type: 'replace', seat: 3 })).toBe('no-such-seat');
      await maker.ask({ type: 'replace', seat: 2 });
      expect((await guest.view()).seats[2].kind).toBe('medium');
    });

    it('gives the address that other devices can reach', async () => {
      const addressOn = async (options) =>
        (await (await gather(await serve(options))).maker.lobby()).address;
      expect(await addressOn({})).toBeNull();
      expect(await addressOn({ lan: '192.0.2.7' })).toMatch(/^http:\/\/192\.0\.2\.7:\d+\/$/);
      expect(await addressOn({ proxy: new URL('https://a.test/b/') })).toBe('https://a.test/b/');
    });
  });

  describe('in play', () => {
    it('shows every move to all, and hands over the whole game at the end', async () => {
      const table = await gather(host);
      await win(table);
      const state = await table.guest.finished();
      expect(v.is(ValidState, state)).toBeTrue();
      expect(state.cards).toEqual(table.layout.cards);
      expect((await table.guest.view()).seats.map(({ score }) => score)).toEqual([8, 0]);
      expect(await (await table.room.enter()).finished()).toEqual(state);
    });

    it('refuses what the rules or the seats forbid, and changes nothing', async () => {
      const { maker, guest } = await gather(host);
      await maker.flip(0, 0);
      const before = await guest.view();
      expect(await guest.flip(1, 1)).toBe('not-your-turn');
      expect(await guest.flip(0, 1)).toBe('not-your-seat');
      expect(await guest.move(0, { type: 'leave' })).toBe('not-your-seat');
      expect(await maker.flip(9, 1)).toBe('not-your-seat');
      expect(await maker.flip(0, 99)).toBe('no-such-card');
      expect(await maker.flip(0, 0)).toBe('card-up');
      expect(await guest.view()).toEqual(before);
    });

    it('lets out no unseen face, media key, token or seed', async () => {
      const pairs = [...'abcd'].map((id) => {
        const face = { text: `face ${id}`, picture: newPicture(id).key };
        return { id, faces: [face, face] };
      });
      const deck = makeDeck({ id: 'own', title: 'Own', pairs });
      const { maker, guest } = await gather(host, { deck, seed: null });
      await maker.flip(0, 0);
      const { face } = (await guest.view()).cards[0];
      const heard = [...guest.texts, ...maker.texts].join();
      expect([...new Set(heard.match(/face \w/g))]).toEqual([face.text]);
      expect([...new Set(heard.match(/[0-9a-f]{32,}/g))]).toEqual([
        (await guest.view()).id,
        face.picture,
      ]);
    });

    it('shuffles by a seed of its own unless given one', async () => {
      const options = { pairs: 20, peek: true, seed: null };
      const cards = async () => (await (await gather(host, options)).maker.view()).cards;
      expect(await cards()).not.toEqual(await cards());
    });

    it('takes a new name from the holder of a seat', async () => {
      const { maker, guest } = await gather(host);
      expect(await maker.ask({ type: 'rename', seat: 1, name: 'X' })).toBe('not-your-seat');
      await guest.ask({ type: 'rename', seat: 1, name: 'Bo' });
      expect(await maker.seats('name')).toEqual(['P0', 'Bo']);
      await maker.flip(0, 0);
      expect((await maker.view()).seats[1].name).toBe('Bo');
    });

    it('gives a returning device its seat back', async () => {
      const table = await gather(host);
      table.guest.socket.terminate();
      await table.maker.seesAbsent(1);
      await miss(table);
      await host.clock.advance(3000);
      const guest = await table.room.enter(table.guest.token);
      expect(await guest.seats('present')).toEqual([true, true]);
      expect(await guest.flip(1, 0)).toBeNull();
    });

    it('lets the maker end a pause among computers', async () => {
      const { maker, guest } = await gather(host, { kinds: ['easy'], peek: true, pace: 'tap' });
      await host.clock.advance(1000);
      expect(await guest.move(0, { type: 'resume' })).toBe('not-your-seat');
      expect(await maker.move(0, { type: 'resume' })).toBeNull();
    });

    it('rests while no device is there', async () => {
      const room = roomAt(host);
      await room.deal(newDeal({ kinds: ['easy', 'person'] }));
      await host.clock.advance(60_000);
      const maker = await room.enter(room.maker);
      expect((await maker.view()).revision).toBe(0);
      await host.clock.advance(1000);
      expect((await maker.view()).revision).toBe(1);
    });

    it("waits for a player's sound, but not for a watcher's", async () => {
      const table = await gather(host, { guests: 2 });
      const [maker, guest, watcher] = table.devices;
      expect(await watcher.ask({ type: 'sound', playing: true })).toBe('not-your-seat');
      await guest.ask({ type: 'sound', playing: true });
      await miss(table);
      await host.clock.advance(5000);
      expect((await maker.view()).phase).toBe('viewing');
      await guest.ask({ type: 'sound', playing: false });
      await host.clock.advance(0);
      expect((await maker.view()).phase).toBe('flipping');
    });

    it('stops waiting for a sound, however often it is renewed', async () => {
      host = await serve({ limits: { beat: LIMITS.idle } });
      const { maker, guest, layout } = await gather(host);
      for (const card of aMatch(layout)) await maker.flip(0, card);
      for (const phase of ['viewing', 'viewing', 'flipping']) {
        await guest.ask({ type: 'sound', playing: true });
        await host.clock.advance(LIMITS.sound / 3);
        expect((await maker.view()).phase).toBe(phase);
      }
    });
  });

  describe('after a game', () => {
    it('deals a rematch for its maker, with guests in the seats they had', async () => {
      const table = await gather(host);
      const { room, deal, guest } = table;
      await guest.ask({ type: 'rename', seat: 1, name: 'Bo' });
      expect(await room.deal(deal)).toBe('not-now');
      await win(table);
      const done = await guest.view();
      expect(await room.deal(deal, guest.token)).toBe('not-maker');
      expect(await room.deal(newDeal({ first: 1 }))).toBeNull();
      expect(await guest.flip(1, 0)).toBeNull();
      expect((await guest.view()).id).not.toBe(done.id);
      expect(await guest.seats('name')).toEqual(['P0', 'Bo']);
    });

    it('keeps the last game for a player who missed its end', async () => {
      const table = await gather(host);
      table.guest.socket.close();
      await win(table);
      await table.room.deal(table.deal);
      const guest = await table.room.enter(table.guest.token);
      expect(await guest.finished()).toEqual(await table.maker.finished());
      expect((await guest.view()).revision).toBe(0);
    });

    it('drops media that neither the last game nor the next one uses', async () => {
      const [used, unused] = ['used', 'unused'].map(newPicture);
      const table = await gather(host);
      await win(table);
      for (const picture of [used, unused]) await table.room.upload(picture);
      table.deal.draw.cards[0].face = { picture: used.key };
      await table.room.deal(table.deal);
      expect((await table.room.download(used.key)).status).toBe(200);
      expect((await table.room.download(unused.key)).status).toBe(404);
    });
  });
});
