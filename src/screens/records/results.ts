import { html, nothing } from 'lit-html';
import { at } from '../../common/list.ts';
import type { GameSummary } from '../../game/summary.ts';
import { duration, list, percent } from '../../i18n/formatting.ts';
import { number, t } from '../../i18n/messages.ts';
import { boardSize } from '../../i18n/names.ts';
import type { Roster } from '../../people/person.ts';
import {
  firstsIn,
  headToHead,
  recallIn,
  recallOverTime,
  soloBests,
  type PlayerResult,
} from '../../people/records.ts';
import { chart } from '../../ui/widgets/chart.ts';
import { dataTable } from '../../ui/widgets/data-table.ts';
import { nameNow } from '../../ui/widgets/looks.ts';
import { token } from '../../ui/widgets/token.ts';

const MAX_RIVALS = 20;

export const nameIn = ({ game, index }: PlayerResult): string => nameNow(game.seats, index);

const labelOf = (result: PlayerResult) =>
  html`${token(result.game.seats, result.index)}<bdi>${nameIn(result)}</bdi>`;

/** A row for each player. */
export function standings(people: PlayerResult[][]) {
  const rows = people.map((results) => {
    const [recall, { won, tied }] = [recallIn(results), firstsIn(results)];
    return [
      labelOf(at(results, results.length - 1)),
      number(results.length),
      number(won),
      number(tied),
      recall === null ? '–' : percent(recall),
    ];
  });
  return dataTable(
    ['column.player', 'column.games', 'column.won', 'column.tied', 'column.recall'],
    rows,
  );
}

/** One player's results. A part with nothing to tell is left out. */
export const personalResults = (
  results: PlayerResult[],
  unfinished: PlayerResult[],
  roster: Roster,
) => [recallChart(results), rivalsTable(results, roster), soloTable([...results, ...unfinished])];

function recallChart(results: PlayerResult[]) {
  const shares = recallOverTime(results);
  if (shares.length < 2) return nothing;
  const label = t('records.recall-chart', { values: list(shares.map(percent)) });
  return html`<h2>${t('records.recall')}</h2>
    ${chart({ label, shares, top: percent(1), bottom: percent(0) })}`;
}

function rivalsTable(results: PlayerResult[], roster: Roster) {
  const rivals = headToHead(results, roster).slice(0, MAX_RIVALS);
  if (rivals.length === 0) return nothing;
  const rows = rivals.map(({ rival, won, tied, lost }) => [
    labelOf(rival),
    number(won),
    number(tied),
    number(lost),
  ]);
  return html`<h2>${t('records.rivals')}</h2>
    ${dataTable(['column.opponent', 'column.won', 'column.tied', 'column.lost'], rows)}`;
}

function soloTable(results: PlayerResult[]) {
  const bests = soloBests(results);
  if (bests.length === 0) return nothing;
  const rows = bests.map(({ game, seat }) => [
    boardName(game),
    number(seat.guesses),
    duration(game.elapsed),
  ]);
  return html`<h2>${t('records.solo')}</h2>
    ${dataTable(['column.board', 'column.turns', 'column.time'], rows)}`;
}

function boardName({ size, rules }: GameSummary): string {
  const parts = [boardSize(size, rules)];
  if (rules.peek) parts.push(t('records.peek'));
  if (rules.open) parts.push(t('records.open'));
  if (rules.split) parts.push(t('records.split'));
  return parts.join(' · ');
}
