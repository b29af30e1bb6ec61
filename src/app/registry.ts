import game from '../screens/game/game.ts';
import newGame from '../screens/game/new-game.ts';
import type { ScreenId } from '../screens/routes.ts';
import type { Screen } from '../screens/screen.ts';

/** A screen whose script is fetched on the first visit. */
const onDemand =
  (load: () => Promise<{ default: Screen }>): Screen =>
  async (capabilities) => {
    const { default: open } = await load();
    if (!capabilities.signal.aborted) await open(capabilities);
  };

const SCREENS: Record<ScreenId, Screen> = {
  home: onDemand(() => import('../screens/home/home.ts')),
  new: newGame,
  game,
  daily: onDemand(() => import('../screens/daily/daily.ts')),
  ladder: onDemand(() => import('../screens/ladder/ladder.ts')),
  setup: onDemand(() => import('../screens/setup/setup.ts')),
  room: onDemand(() => import('../screens/room/room.ts')),
  review: onDemand(() => import('../screens/review/review.ts')),
  records: onDemand(() => import('../screens/records/records.ts')),
  people: onDemand(() => import('../screens/people/people.ts')),
  person: onDemand(() => import('../screens/person/person.ts')),
  decks: onDemand(() => import('../screens/decks/decks.ts')),
  deck: onDemand(() => import('../screens/deck/deck.ts')),
  import: onDemand(() => import('../screens/import/import.ts')),
  editor: onDemand(() => import('../screens/editor/editor.ts')),
  print: onDemand(() => import('../screens/print/print.ts')),
  send: onDemand(() => import('../screens/send/send.ts')),
  receive: onDemand(() => import('../screens/receive/receive.ts')),
  assign: onDemand(() => import('../screens/assign/assign.ts')),
  homework: onDemand(() => import('../screens/homework/homework.ts')),
  class: onDemand(() => import('../screens/class/class.ts')),
  settings: onDemand(() => import('../screens/settings/settings.ts')),
};

const FOR_GROWN_UPS: ScreenId[] = ['settings', 'people', 'person', 'editor', 'import', 'class'];

/** The lock, once passed, stays open until a screen for everyone is shown. */
let isPassed = false;

export const openScreen = async (id: ScreenId, capabilities: Parameters<Screen>[0]) => {
  const isGuarded = FOR_GROWN_UPS.includes(id);
  if (isGuarded && !isPassed && capabilities.settings.get().locked) {
    await (await import('../screens/lock/lock.ts')).passLock(capabilities);
  }
  isPassed = isGuarded;
  await SCREENS[id](capabilities);
};
