import * as v from 'valibot';
import { Count, Label } from '../../common/schemas.ts';
import { Plan } from '../../game/plan.ts';
import { START_SETTINGS } from '../../game/start.ts';
import { defineDocument } from './document.ts';
import { withNewRules } from './game.ts';

export const THEMES = ['system', 'light', 'dark'] as const;
export const SCALES = [1, 1.25, 1.5, 2] as const;
export const SCAN_STEPS = [0, 750, 1000, 1500, 2000, 3000, 5000] as const;

const VERSION = 2;

const Preferences = v.object({
  version: v.literal(VERSION),
  lang: v.nullable(Label), // null follows the browser
  theme: v.picklist(THEMES),
  scale: v.picklist(SCALES),
  still: v.boolean(), // no motion, whatever the system says
  muted: v.boolean(),
  selfVoicing: v.boolean(),
  namesMatches: v.boolean(), // says what a match shows
  tabletop: v.boolean(), // the device lies flat between the players
  locked: v.boolean(), // deleting, editing and settings are for grown-ups
  scanStep: v.picklist(SCAN_STEPS), // ms on each choice for a switch; 0 is off
  publicAddress: v.string(), // where others can open Flipside, for shared links
  backedUp: Count, // when the last backup was made, in ms since 1970
  plan: v.nullable(Plan), // the last set-up
});
export type Preferences = v.InferOutput<typeof Preferences>;

export const DEFAULTS = START_SETTINGS as Preferences;

export const SETTINGS = defineDocument<Preferences>({
  folder: 'settings',
  version: VERSION,
  upgrades: [
    (old) => ({
      ...old,
      namesMatches: false,
      tabletop: false,
      locked: false,
      backedUp: 0,
      plan: old.plan && withNewRules(old.plan),
    }),
  ],
  schema: Preferences,
  media: () => [],
});
