import { isFailure } from '../common/failure.ts';
import { newId } from '../common/id.ts';
import type { Media, MediaSet } from '../decks/media.ts';
import { mediaOfCards } from '../game/face.ts';
import type { Area } from '../game/grid.ts';
import type { Plan } from '../game/plan.ts';
import type { State } from '../game/state.ts';
import { withNames } from '../i18n/names.ts';
import { enterRoom, makeRoom, type RoomListeners } from '../rooms/client.ts';
import type { Lobby } from '../rooms/protocol.ts';
import type { Rooms } from '../screens/services.ts';
import { keepCollection } from '../storage/merging.ts';
import { noteRoom } from './last-room.ts';
import { learnFrom } from './learning.ts';
import type { AppParts } from './parts.ts';
import { openRoomMedia } from './room-media.ts';

/** Joins the room client to this device's decks and storage. */
export function openRooms({ storage, dealer, media }: AppParts): Omit<Rooms, 'last'> {
  const { stores } = storage;

  /** What the server needs in order to deal a plan. */
  async function dealFor(plan: Plan, area: Area) {
    const draw = await dealer.draw(plan, plan.seed ?? newId());
    if (isFailure(draw)) return draw;
    const own = await storage.media.find(mediaOfCards(draw.cards));
    return { deal: { draw, area, seed: plan.seed }, media: own };
  }

  /** Only the maker is sure to have the deck, so anyone else deals the same cards again. */
  const redeal = ({ deck, rules, cards }: State, { players, first }: Plan, area: Area) => ({
    deal: { draw: { deck, rules, cards, players: withNames(players), first }, area },
    media: {},
  });

  /** The game comes first, so that a download that fails cannot cost it. */
  async function record(state: State, download: (key: string) => Promise<Media | undefined>) {
    const collection = { games: [state], decks: [], media: {} as MediaSet };
    await keepCollection(storage, collection);
    const keys = mediaOfCards(state.cards);
    const own = await storage.media.find(keys);
    for (const key of keys) {
      const item = own[key] ?? (await download(key));
      if (item) collection.media[key] = item;
    }
    if (keys.length > 0) await keepCollection(storage, collection);
  }

  return {
    async make(plan, area) {
      const ready = await dealFor(plan, area);
      return isFailure(ready) ? ready : makeRoom(stores, ready.deal, ready.media);
    },

    enter(id, on, signal) {
      let lobby: Lobby | undefined;
      let finished: State | undefined;
      const recorded = new Set<string>();
      const takesPart = () =>
        lobby !== undefined && (lobby.maker || lobby.seats.some(({ mine }) => mine));

      function remember() {
        if (!takesPart()) noteRoom(stores, id, 'left');
        else noteRoom(stores, id, lobby?.game === finished?.id ? 'ended' : 'in-play');
      }

      const listeners: RoomListeners = {
        error: (error) => on.error?.(error),
        finished(state) {
          finished = state;
          if (state.id === lobby?.game) remember();
          if (!takesPart()) return;
          recorded.add(state.id);
          if (lobby?.maker && state.id === lobby.game) learnFrom(storage, state);
          void record(state, roomMedia.download);
        },
        lobby(next) {
          if (next.game !== lobby?.game) void roomMedia.preload();
          lobby = next;
          remember();
          on.lobby?.(lobby);
        },
        status(status) {
          if (status === 'closed') noteRoom(stores, id, 'left');
          on.status?.(status);
        },
        table(table) {
          roomMedia.holdForLateFaces(table);
          on.table?.(table);
        },
      };

      const room = enterRoom(stores, id, listeners, signal);
      const roomMedia = openRoomMedia(room, media, stores.clock, signal);
      return Promise.resolve({
        ...room,
        hasRecorded: (game) => recorded.has(game),
        async rematch(plan, area) {
          const ready =
            finished && !lobby?.maker ? redeal(finished, plan, area) : await dealFor(plan, area);
          if (isFailure(ready)) return ready;
          await room.rematch(ready.deal, ready.media);
          return null;
        },
      });
    },
  };
}
