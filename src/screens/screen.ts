import type { TemplateResult } from 'lit-html';
import type { Area } from '../game/grid.ts';
import type { View } from '../game/view.ts';
import type { Table } from '../table/table.ts';
import type { FindFocus } from '../ui/focus.ts';
import type { Icon } from '../ui/widgets/icon.ts';
import type { Query, ScreenId } from './routes.ts';
import type { Services } from './services.ts';

interface Capabilities extends Services {
  params: URLSearchParams;
  /** Has a change of language call this. Otherwise it takes effect with the next screen. */
  onLanguage: (repaint: () => void) => void;
  /** For the settings and people: the address of the screen that led here. */
  cameFrom: string;
  /** Aborts when the screen is left: the cue to release timers, camera and sockets. */
  signal: AbortSignal;
  /** The screen's own element, for listeners. It enters the page at the first paint. */
  root: HTMLElement;
  paint: (content: TemplateResult, findFocus?: FindFocus) => void;
  navigate: (id: ScreenId, params?: Query) => void;
  /** Like `navigate`, but Back skips this screen. */
  redirect: (id: ScreenId, params?: Query) => void;
  /** Changes the address that a reload would open, and nothing else. */
  readdress: (id: ScreenId, params?: Query) => void;
  gameScreen: GameScreen;
}

/** The capabilities that a screen names; it can reach no others. */
export type Needs<Names extends keyof Capabilities> = Pick<Capabilities, Names>;

export type Screen = (capabilities: Capabilities) => void | Promise<void>;

export interface GameNeeds extends Needs<'paint' | 'root' | 'signal' | 'settings' | 'sound'> {
  device: Pick<Services['device'], 'keepAwake'>;
}

/** What other screens get of the game's own. */
interface GameScreen {
  /** Fills the screen with a game, wherever its table runs. */
  play: (table: Table, extras: GameExtras, needs: GameNeeds) => { repaint: () => void };
  /** The room that a board would have now, beside so many seats and perhaps a room's bar. */
  measureBoard: (seats: number, aside?: unknown) => Area;
}

/** Something to do after a game. */
export interface Step {
  icon: Icon;
  label: string;
  take: () => void;
}

/** What the ending says of a game beyond its view. */
export interface Outlook {
  steps: Step[]; // the most natural first
  news?: string; // such as a new best
}

/** What differs between a game on this device, one in a room, and homework. */
export interface GameExtras {
  rematch: ((view: View) => void) | null;
  /** What the menu offers besides the keys, or a promise of it. */
  menu: (view: View) => unknown;
  /** More than a rematch to offer at the end. */
  outlook?: (view: View) => Promise<Outlook>;
  /** The address of the game's review, if not the usual one. With `null` it has none. */
  review?: (view: View) => string | null;
  /** Whether the turn is this device's, where it may be another's. */
  turnNote?: (view: View) => string;
  /** A word for each seat that needs one, such as "you". */
  marks?: () => (string | undefined)[];
  /** Which board of a homework this is, in place of the way home. It leads to no other screen. */
  round?: TemplateResult;
  /** A room's own news and controls. */
  aside?: () => unknown;
}
