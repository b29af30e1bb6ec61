import { hasCompany, isComputer, type Player } from '../game/player.ts';
import type { Rules } from '../game/rules.ts';
import { identityOf, type Roster } from './person.ts';

// Ratings change only between games. The even robot has one for each group of opponents, which is
// its skill against them. People have one each, and get as much help as they are behind the best.

/** A gentle start. */
const FIRST_SKILL = 0.35;

export interface Rated {
  key: string; // in the roster's ratings
  value: number;
}

const share = (value: number): number => Math.max(0, Math.min(1, value));

const identities = (roster: Roster, players: Player[]) =>
  players.flatMap((player, seat) => (isComputer(player) ? [] : identityOf(roster, player, seat)));

/** What is rated, and among whom. */
const keyOf = (kind: string, members: string[]) => `${kind} ${members.toSorted().join()}`;

/** A rating's key once one identity has become another. */
export function rekeyed(key: string, from: string, to: string): string {
  const [, kind = '', members = ''] = /^((?:open )?\w+) (.*)/s.exec(key) ?? [];
  return keyOf(
    kind,
    members.split(',').map((each) => (each === from ? to : each)),
  );
}

/** Pairing open cards is another gift than remembering, so it is rated apart. */
function rated({ ratings }: Roster, { open }: Rules, name: string, first: number): Rated {
  const key = open ? `open ${name}` : name;
  return { key, value: ratings[key]?.value ?? first };
}

export const robotRating = (roster: Roster, players: Player[], rules: Rules): Rated =>
  rated(
    roster,
    rules,
    keyOf(rules.together ? 'team' : 'robot', identities(roster, players)),
    FIRST_SKILL,
  );

/** By seat, for the people among whom the game is evened out. */
export function peopleRatings(roster: Roster, players: Player[], rules: Rules): (Rated | null)[] {
  const isOn = rules.evenOut && !rules.together && hasCompany(players);
  return players.map((player, seat) =>
    isOn && !isComputer(player)
      ? rated(roster, rules, keyOf('person', [identityOf(roster, player, seat)]), 0)
      : null,
  );
}

/** The players with the skill and the help that should give each an even chance. */
export function evenedOut(roster: Roster, players: Player[], rules: Rules): Player[] {
  const ratings = peopleRatings(roster, players, rules);
  const best = Math.max(...ratings.map((rating) => rating?.value ?? -Infinity));
  return players.map(({ skill, help, ...player }, seat) => {
    if (player.kind === 'even') {
      return { ...player, skill: share(robotRating(roster, players, rules).value) };
    }
    const behind = best - (ratings[seat]?.value ?? best);
    return behind > 0 ? { ...player, help: share(behind) } : player;
  });
}
