import { isFailure } from '../common/failure.ts';
import { newId } from '../common/id.ts';
import type { MediaSet } from '../decks/media.ts';
import { mediaOfCards } from '../game/face.ts';
import type { Area } from '../game/grid.ts';
import type { Plan } from '../game/plan.ts';
import type { State } from '../game/state.ts';
import { enterRoom, makeRoom, type RoomListeners } from '../rooms/client.ts';
import { tellTabsApart } from '../rooms/token.ts';
import type { Rooms } from '../screens/services.ts';
import { keepCollection } from '../storage/merging.ts';
import { LAST_ROOM, type AppParts } from './parts.ts';

/** Joins the room client to this device's decks and storage. */
export function openRooms({ storage, dealer, media }: AppParts): Omit<Rooms, 'last'> {
  const { stores } = storage;
  const { local } = stores;

  /** What the server needs in order to deal a plan. */
  async function dealFor(plan: Plan, area: Area) {
    const draw = await dealer.draw(plan, plan.seed ?? newId());
    if (isFailure(draw)) return draw;
    const own = await storage.media.find(mediaOfCards(draw.cards));
    return { deal: { draw, area, seed: plan.seed }, media: own };
  }

  return {
    async make(plan, area) {
      const ready = await dealFor(plan, area);
      return isFailure(ready) ? ready : makeRoom(stores, ready.deal, ready.media);
    },

    async enter(id, on, signal) {
      let isInviting = false;
      const remember = (isOpen: boolean) => {
        if (isOpen || local.get(LAST_ROOM) === id) local.set(LAST_ROOM, isOpen ? id : null);
      };

      /** Only now does the whole deal reach this device, for its records and the review. */
      async function record(state: State) {
        const collection = { games: [state], decks: [], media: {} as MediaSet };
        await keepCollection(storage, collection);
        const keys = mediaOfCards(state.cards);
        for (const key of keys) {
          const item = await room.media(key);
          if (item) collection.media[key] = item;
        }
        if (keys.length > 0) await keepCollection(storage, collection);
      }

      const listeners: RoomListeners = {
        error: on.error,
        finished: (state) => void record(state),
        lobby(lobby) {
          isInviting = lobby.maker && !lobby.started;
          if (!lobby.started) remember(true);
          on.lobby(lobby);
        },
        status(status) {
          if (status === 'closed') remember(false);
          on.status(status);
        },
        table(table) {
          table.watch(({ phase }) => remember(phase !== 'done'));
          on.table(table);
        },
      };

      await tellTabsApart(id, () => isInviting, signal);
      const room = enterRoom(stores, id, listeners, signal);
      media.borrow(room.media, signal);
      return {
        ...room,
        async rematch(plan, area) {
          const ready = await dealFor(plan, area);
          if (isFailure(ready)) return ready;
          await room.rematch(ready.deal, ready.media);
          return null;
        },
      };
    },
  };
}
