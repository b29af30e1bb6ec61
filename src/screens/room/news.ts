import { at, range } from '../../common/list.ts';
import { isComputer } from '../../game/player.ts';
import type { View } from '../../game/view.ts';
import { list } from '../../i18n/formatting.ts';
import { t } from '../../i18n/messages.ts';
import type { Lobby, LobbySeat } from '../../rooms/protocol.ts';

/** One line about a room, and the seat that something can be done about. */
export interface News {
  text: string;
  seat?: number;
}

/** The first seat of some sort, counting from the one to move. */
function about(
  { seats }: Lobby,
  { turn }: View,
  fits: (seat: LobbySeat) => boolean,
  message: 'room.away' | 'room.displaced' | 'room.kept',
): News | undefined {
  const inTurn = range(seats.length).map((step) => (turn + step) % seats.length);
  const seat = inTurn.find((each) => fits(at(seats, each)));
  return seat === undefined ? seat : { text: t(message, { name: at(seats, seat).name }), seat };
}

function awaitedTap(lobby: Lobby, { pause, seats }: View): News | undefined {
  if (pause?.most !== null || pause.reason === 'stall') return undefined;
  const tappers = [...seats.keys()].filter(
    (seat) => at(seats, seat).pace === 'tap' && !isComputer(at(seats, seat)),
  );
  if (tappers.length === 0) return { text: t('room.any-tap') };
  if (tappers.some((seat) => lobby.seats[seat]?.mine)) return { text: t('room.your-tap') };
  return {
    text: t('room.awaits-tap', { name: list(tappers.map((seat) => at(seats, seat).name)) }),
  };
}

/** What keeps the game from going on, if anything does. */
export const blocker = (lobby: Lobby, view: View): News | undefined =>
  view.phase === 'done'
    ? undefined
    : (about(lobby, view, ({ present, standIn }) => !present && !standIn, 'room.away') ??
      awaitedTap(lobby, view));

/** How things stand otherwise. */
export function roomNews(lobby: Lobby, view: View): News {
  if (view.phase === 'done') return { text: t('room.awaits-rematch') };
  const isWatching = !lobby.seats.some(({ mine }) => mine);
  return (
    about(lobby, view, ({ present, takeable }) => present && takeable, 'room.displaced') ??
    about(lobby, view, ({ standIn }) => standIn, 'room.kept') ?? {
      text: t(isWatching ? 'room.watching' : 'room.all-here'),
    }
  );
}

/** A seat of this device whose player has had no say in its name, and has yet to play. */
export function unnamedSeat({ seats }: Lobby, { turns, phase }: View): number | undefined {
  const isNew = (seat: number) => phase !== 'done' && !turns.some((turn) => turn.seat === seat);
  return [...seats.keys()].find(
    (seat) => at(seats, seat).mine && !at(seats, seat).named && isNew(seat),
  );
}

export function turnNote({ seats }: Lobby, { turn }: View): string {
  if (seats[turn]?.mine) return t('room.your-turn');
  return seats.some(({ mine }) => mine) ? t('room.their-turn') : '';
}

export function markOf({ mine, standIn }: LobbySeat): string | undefined {
  if (standIn) return t('room.stand-in');
  return mine ? t('room.you') : undefined;
}

/** Who has come or gone, as one text. */
export const comingsAndGoings = (before: Lobby, after: Lobby): string =>
  after.seats
    .filter(({ present, taken }, seat) => taken && present === !before.seats[seat]?.present)
    .map(({ present, name }) => t(present ? 'room.arrived' : 'room.away', { name }))
    .join(' ');
