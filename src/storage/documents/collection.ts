import type { Deck } from '../../decks/deck.ts';
import type { MediaSet } from '../../decks/media.ts';
import type { State } from '../../game/state.ts';
import type { Markbook } from '../../homework/markbook.ts';
import { NOBODY, type Roster } from '../../people/person.ts';
import type { Progress } from '../../people/progress.ts';
import { DECK } from './deck.ts';
import { versionUpTo } from './document.ts';
import { GAME } from './game.ts';
import { MARKBOOK } from './homework.ts';
import { PEOPLE } from './people.ts';
import { SETTINGS, type Preferences } from './settings.ts';

/** Documents that travel together, in a file, a link or QR codes. */
export interface Documents {
  games: State[];
  decks: Deck[];
  settings?: Preferences; // in a backup
  people?: Roster; // likewise
  progress?: Progress[]; // likewise
  markbooks?: Markbook[]; // likewise
}

/** Documents with the pictures and sounds that they name. */
export interface Collection extends Documents {
  media: MediaSet;
}

export const mediaIn = ({ games, decks, people = NOBODY, markbooks = [] }: Documents): string[] => [
  ...new Set([
    ...decks.flatMap(DECK.media),
    ...games.flatMap(GAME.media),
    ...PEOPLE.media(people),
    ...markbooks.flatMap(MARKBOOK.media),
  ]),
];

/** A carrier bears its newest document's version, so an older Flipside knows what it can open. */
export const versionOf = ({ games, decks, settings }: Documents): number =>
  Math.max(1, games[0]?.version ?? 0, decks[0]?.version ?? 0, settings?.version ?? 0);

export const CarrierVersion = versionUpTo(Math.max(GAME.version, DECK.version, SETTINGS.version));
