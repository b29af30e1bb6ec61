import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { player, type Plan } from '../../game/plan.ts';
import { hasCompany, isComputer } from '../../game/player.ts';
import { MAX_SEATS } from '../../game/state.ts';
import { t } from '../../i18n/messages.ts';
import { personName } from '../../i18n/names.ts';
import { activePeople, type Person, type Roster } from '../../people/person.ts';
import { personFor } from '../../people/seating.ts';
import { choiceTile, tiles } from '../../ui/widgets/tile.ts';
import { personToken } from '../../ui/widgets/token.ts';
import type { Change } from './options.ts';

/** The plan after a tap on someone's face: they leave their seat, or take one and bring their board. */
function toggled(plan: Plan, roster: Roster, person: Person): Partial<Plan> {
  const { players } = plan;
  const seat = players.findIndex((each) => personFor(roster, each) === person);
  if (seat >= 0) {
    return {
      players: hasCompany(players)
        ? players.toSpliced(seat, 1)
        : players.with(seat, player('person')),
    };
  }
  const newcomer = { ...player('person', person.name), person: person.id };
  const free = players.findIndex(
    (each) => each.kind === 'person' && !each.name.trim() && !each.person,
  );
  if (free < 0 && players.length === MAX_SEATS) return {};
  const afterPeople = players.findLastIndex((each) => !isComputer(each)) + 1;
  const seated =
    free >= 0 ? players.with(free, newcomer) : players.toSpliced(afterPeople, 0, newcomer);
  const sizes = seated.flatMap((each) => personFor(roster, each)?.pairs ?? []);
  return {
    players: seated,
    deck: person.deck ?? plan.deck,
    pairs: sizes.length > 0 ? Math.min(...sizes) : plan.pairs,
  };
}

/** The people of this device. One tap seats them. */
export function knownPeople(plan: Plan, roster: Roster, change: Change) {
  const tile = (person: Person) =>
    choiceTile(personToken(person), personName(person), {
      group: null,
      isChosen: plan.players.some((each) => personFor(roster, each) === person),
      choose: () => change(toggled(plan, roster, person)),
    });
  return when(
    activePeople(roster).length > 0,
    () =>
      html`<div class="known" role="group" aria-label=${t('title.people')}>
        ${tiles(activePeople(roster).map(tile))}
      </div>`,
  );
}
