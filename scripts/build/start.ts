import * as v from 'valibot';
import start from '../../data/start.json' with { type: 'json' };
import { Plan } from '../../src/game/plan.ts';
import { Player } from '../../src/game/player.ts';
import { MAX_SEATS, State } from '../../src/game/state.ts';
import { SETTINGS } from '../../src/storage/documents/settings.ts';

const Start = v.strictObject({
  ...State.entries,
  rules: v.strictObject(State.entries.rules.entries),
  cards: v.strictTuple([]),
  seats: v.strictTuple([]),
  log: v.strictTuple([]),
  setup: v.strictObject({
    pairs: Plan.entries.pairs,
    players: v.pipe(v.array(Player.entries.kind), v.minLength(1), v.maxLength(MAX_SEATS)),
  }),
  settings: SETTINGS.schema,
});

const Playable = v.pipe(
  Start,
  v.forward(
    v.check(({ first, setup }) => first < setup.players.length, 'There is no such seat'),
    ['first'],
  ),
);

/** Stops the build at starting values that the page could not use. */
export function checkStart(values: unknown = start): void {
  const result = v.safeParse(Playable, values);
  if (!result.success) throw new Error(`data/start.json:\n${v.summarize(result.issues)}`);
}
