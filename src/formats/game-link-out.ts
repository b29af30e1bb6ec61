import { SOLO_PLAN, type Plan } from '../game/plan.ts';
import { isComputer } from '../game/player.ts';
import type { Rules } from '../game/rules.ts';

const ruleValues = (rules: Rules): Record<string, string | number> => ({
  pace: rules.pace,
  triples: Number(rules.groupSize === 3),
  alternate: Number(!rules.matchKeepsTurn),
  peek: Number(rules.peek),
  numbers: Number(rules.numbers),
  open: Number(rules.open),
  together: Number(rules.together),
  help: Number(rules.evenOut),
  split: Number(rules.split),
});

/** A plan as the parameters of a `#/new` link, without what is usual. */
export function writePlan({
  deck,
  pairs,
  players,
  rules,
  first,
  seed,
  wanted = [],
}: Plan): URLSearchParams {
  const parameters = new URLSearchParams({ deck, pairs: String(pairs) });
  const add = (name: string, value: string | number | null, isSet = true) => {
    if (isSet && value !== null) parameters.append(name, String(value));
  };
  for (const each of players) {
    if (isComputer(each)) add('computer', each.kind);
    else add(each.kind === 'guest' ? 'guest' : 'player', each.name);
    add('name', each.name, isComputer(each) && each.name !== '');
    add('person', each.person ?? null);
    add('calm', 1, each.calm === true);
    add('needs', each.pace);
    add('hints', 1, each.hints);
  }
  add('first', first + 1, first > 0);
  add('seed', seed);
  for (const id of wanted) add('pair', id);
  const [chosen, usual] = [ruleValues(rules), ruleValues(SOLO_PLAN.rules)];
  for (const [name, value] of Object.entries(chosen)) add(name, value, value !== usual[name]);
  return parameters;
}
