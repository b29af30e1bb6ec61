import type { TemplateResult } from 'lit-html';
import type { Decks } from '../platform/decks.ts';
import type { Games } from '../platform/games.ts';
import type { Settings } from '../platform/settings.ts';
import type { Report } from '../platform/stored.ts';

export type ScreenId =
  | 'home'
  | 'setup'
  | 'new'
  | 'daily'
  | 'game'
  | 'room'
  | 'review'
  | 'records'
  | 'decks'
  | 'import'
  | 'editor'
  | 'print'
  | 'send'
  | 'receive'
  | 'settings';

export type Parameters = URLSearchParams | Record<string, string>;

export type Focal = () => HTMLElement | null | undefined;

/** What lasts as long as the page. */
export interface Services {
  games: Games;
  decks: Decks;
  settings: Settings;
  report: Report;
}

interface Capabilities extends Services {
  params: URLSearchParams;
  /** Aborts when the screen is left: the cue to release timers, camera and sockets. */
  signal: AbortSignal;
  /** The screen's own element, for listeners. It enters the page at the first paint. */
  root: HTMLElement;
  /** `focal` finds where the focus belongs on arrival or when lost, if not on the title. */
  paint: (content: TemplateResult, focal?: Focal) => void;
  navigate: (id: ScreenId, params?: Parameters) => void;
  /** Like `navigate`, but Back skips this screen. */
  redirect: (id: ScreenId, params?: Parameters) => void;
  /** Changes the address that a reload would open, and nothing else. */
  readdress: (id: ScreenId, params?: Parameters) => void;
}

/** The capabilities that a screen names; it can reach no others. */
export type Needs<Names extends keyof Capabilities> = Pick<Capabilities, Names>;

export type Screen = (capabilities: Capabilities) => void | Promise<void>;
