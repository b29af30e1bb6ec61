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

/** Of the files, links and codes that carry documents. */
export const CARRIER_VERSION = Math.max(GAME.version, DECK.version, SETTINGS.version);
export const CarrierVersion = versionUpTo(CARRIER_VERSION);
