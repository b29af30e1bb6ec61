import * as v from 'valibot';
import { isFailure, type Failure } from '../common/failure.ts';
import { Id, Label } from '../common/schemas.ts';
import { Plan, player, SOLO_PLAN } from '../game/plan.ts';
import { LEVELS, Player } from '../game/player.ts';
import { Pace, type Rules } from '../game/rules.ts';
import { MAX_PAIRS, MAX_SEATS } from '../game/state.ts';

/** The detail is the parameter that makes no sense, as it was written. */
export type LinkFailure = Failure<`link-${'pairs' | 'name' | 'pace' | 'seats' | 'part'}`>;

const Whole = v.pipe(v.string(), v.digits(), v.transform(Number));
const Switch = v.pipe(
  v.picklist(['', '1', '0']),
  v.transform((text) => text !== '0'),
);
const Time = v.pipe(v.union([v.literal('tap'), Whole]), Pace);
const Name = v.pipe(v.string(), v.trim(), Player.entries.name);

/** What a parameter changes in the plan so far, or `null` if it cannot stand there. */
type Change = (plan: Plan) => Partial<Plan> | null;

const rule =
  (rules: Partial<Rules>): Change =>
  (plan) => ({ rules: { ...plan.rules, ...rules } });

const newSeat =
  (added: Player): Change =>
  ({ players }) =>
    players.length < MAX_SEATS ? { players: [...players, added] } : null;

const lastSeat =
  (fields: Partial<Player>): Change =>
  ({ players }) => {
    const last = players.at(-1);
    return last ? { players: players.with(-1, { ...last, ...fields }) } : null;
  };

/** A parameter that cannot stand where it does would seat too many, or names no seat. */
const parameter =
  <Value>(
    schema: v.GenericSchema<string, Value>,
    change: (value: Value) => Change,
    cause: LinkFailure['cause'] = 'link-part',
  ) =>
  (text: string, plan: Plan): Partial<Plan> | LinkFailure => {
    const result = v.safeParse(schema, text);
    return result.success ? (change(result.output)(plan) ?? { cause: 'link-seats' }) : { cause };
  };

const PARAMETERS = new Map(
  Object.entries({
    deck: parameter(Plan.entries.deck, (deck) => () => ({ deck })),
    pairs: parameter(v.pipe(Whole, Plan.entries.pairs), (pairs) => () => ({ pairs }), 'link-pairs'),
    pair: parameter(Label, (id) => ({ wanted = [] }) => ({
      wanted: [...wanted, id].slice(0, MAX_PAIRS),
    })),
    seed: parameter(Plan.entries.seed.wrapped, (seed) => () => ({ seed })),
    first: parameter(Whole, (first) => () => ({ first: first - 1 })),
    player: parameter(Name, (name) => newSeat(player('person', name)), 'link-name'),
    guest: parameter(Name, (name) => newSeat(player('guest', name)), 'link-name'),
    computer: parameter(v.picklist(LEVELS), (level) => newSeat(player(level))),
    name: parameter(Name, (name) => lastSeat({ name }), 'link-name'),
    person: parameter(Id, (person) => lastSeat({ person })),
    calm: parameter(Switch, (calm) => lastSeat({ calm })),
    needs: parameter(Time, (pace) => lastSeat({ pace }), 'link-pace'),
    hints: parameter(Switch, (hints) => lastSeat({ hints })),
    pace: parameter(Time, (pace) => rule({ pace }), 'link-pace'),
    triples: parameter(Switch, (on) => rule({ groupSize: on ? 3 : 2 })),
    alternate: parameter(Switch, (on) => rule({ matchKeepsTurn: !on })),
    peek: parameter(Switch, (peek) => rule({ peek })),
    numbers: parameter(Switch, (numbers) => rule({ numbers })),
    open: parameter(Switch, (open) => rule({ open })),
    together: parameter(Switch, (together) => rule({ together })),
    help: parameter(Switch, (evenOut) => rule({ evenOut })),
    split: parameter(Switch, (split) => rule({ split })),
  }),
);

/** The plan in a `#/new` link. Unknown parameters are passed over: mail and chat apps add them. */
export function readPlan(parameters: URLSearchParams): Plan | LinkFailure {
  let plan: Plan = { ...SOLO_PLAN, players: [] };
  for (const [name, value] of parameters) {
    const change = PARAMETERS.get(name)?.(value, plan);
    if (isFailure(change)) return { ...change, detail: `${name}=${value}` };
    plan = { ...plan, ...change };
  }
  if (plan.players.length === 0) plan.players = SOLO_PLAN.players;
  return plan.players[plan.first]
    ? plan
    : { cause: 'link-seats', detail: `first=${plan.first + 1}` };
}
