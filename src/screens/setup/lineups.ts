import { html } from 'lit-html';
import { FIRST_PLAN, player } from '../../game/plan.ts';
import { hasCompany, isComputer, type Player } from '../../game/player.ts';
import { t } from '../../i18n/messages.ts';
import { choiceTile, tiles } from '../../ui/widgets/tile.ts';
import { tokens } from '../../ui/widgets/token.ts';

const USUAL_ROBOT = FIRST_PLAN.players.find(isComputer) ?? player('even');

/** The usual ways to play, each keeping as many of the present players as it can. */
function lineupsFor(players: Player[]) {
  const people = players.filter((each) => !isComputer(each));
  const [first = player('person'), second = player('person'), ...others] = people;
  return {
    alone: [{ ...first, kind: 'person' as const }],
    'with-robot': [first, players.find(isComputer) ?? USUAL_ROBOT],
    'with-friends': [first, second, ...others],
  };
}

type Lineup = keyof ReturnType<typeof lineupsFor>;

function lineupOf(players: Player[]): Lineup {
  if (hasCompany(players)) return 'with-friends';
  return players.some(isComputer) ? 'with-robot' : 'alone';
}

/** One tap for the usual ways to play. `known` are the players to draw them from. */
export function lineupChoice(
  players: Player[],
  known: Player[],
  change: (players: Player[]) => void,
) {
  const lineups = lineupsFor(known);
  const tile = (lineup: Lineup) =>
    choiceTile(tokens(lineups[lineup].slice(0, 3)), t(`setup.${lineup}`), {
      group: 'lineup',
      isChosen: lineup === lineupOf(players),
      choose: () => change(lineups[lineup]),
    });
  return html`<div class="lineups" role="radiogroup" aria-label=${t('setup.who')}>
    ${tiles((Object.keys(lineups) as Lineup[]).map(tile))}
  </div>`;
}
