import { html, nothing } from 'lit-html';
import {
  headToHead,
  recallIn,
  recallOverTime,
  soloBests,
  winsIn,
  type Outing,
} from '../../game/records.ts';
import type { Summary } from '../../game/summary.ts';
import { duration, list, number, percent, t } from '../messages.ts';
import { boardSize } from '../names.ts';
import { chart } from '../widgets/chart.ts';
import { table } from '../widgets/table.ts';

const MAX_RIVALS = 20;

/** A row for each player. */
export function standings(people: [name: string, outings: Outing[]][]) {
  const rows = people.map(([name, outings]) => {
    const recall = recallIn(outings);
    return [
      html`<bdi>${name}</bdi>`,
      number(outings.length),
      number(winsIn(outings)),
      recall === null ? '–' : percent(recall),
    ];
  });
  return table(['column.player', 'column.games', 'column.won', 'column.recall'], rows);
}

/** One player's results. A part with nothing to tell is left out. */
export const personalResults = (outings: Outing[]) => [
  recallChart(outings),
  rivalsTable(outings),
  soloTable(outings),
];

function recallChart(outings: Outing[]) {
  const shares = recallOverTime(outings);
  if (shares.length < 2) return nothing;
  const label = t('records.recall-chart', { values: list(shares.map(percent)) });
  return html`<h2>${t('records.recall')}</h2>
    ${chart({ label, shares, top: percent(1), bottom: percent(0) })}`;
}

function rivalsTable(outings: Outing[]) {
  const rivals = headToHead(outings).slice(0, MAX_RIVALS);
  if (rivals.length === 0) return nothing;
  const rows = rivals.map(({ name, won, tied, lost }) => [
    html`<bdi>${name}</bdi>`,
    number(won),
    number(tied),
    number(lost),
  ]);
  return html`<h2>${t('records.rivals')}</h2>
    ${table(['column.opponent', 'column.won', 'column.tied', 'column.lost'], rows)}`;
}

function soloTable(outings: Outing[]) {
  const bests = soloBests(outings);
  if (bests.length === 0) return nothing;
  const rows = bests.map(({ game, seat }) => [
    boardName(game),
    number(seat.guesses),
    duration(game.elapsed),
  ]);
  return html`<h2>${t('records.solo')}</h2>
    ${table(['column.board', 'column.guesses', 'column.time'], rows)}`;
}

function boardName({ size, rules }: Summary): string {
  const parts = [boardSize(size, rules)];
  if (rules.peek) parts.push(t('records.peek'));
  if (rules.split) parts.push(t('records.split'));
  return parts.join(' · ');
}
