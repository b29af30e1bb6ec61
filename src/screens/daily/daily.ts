import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { soloPar, starsFor } from '../../ai/par.ts';
import { dailyPlan, dayPlayed } from '../../decks/daily.ts';
import { writePlan } from '../../formats/game-link-out.ts';
import { dayOf } from '../../game/day.ts';
import { regularOf } from '../../game/plan.ts';
import type { GameSummary } from '../../game/summary.ts';
import { dateOfDay, dayName } from '../../i18n/days.ts';
import { isolated, t } from '../../i18n/messages.ts';
import { firstAttempts, resultsOf } from '../../people/records.ts';
import { planNow, withNeeds } from '../../people/seating.ts';
import { iconButton } from '../../ui/widgets/button.ts';
import { createCopyButton } from '../../ui/widgets/copy-button.ts';
import { page } from '../../ui/widgets/page.ts';
import { actions, panel, smallPrint } from '../../ui/widgets/panel.ts';
import type { Needs } from '../screen.ts';
import { calendar, monthName, streakOf, type Days } from './calendar.ts';
import './daily.css';

type DailyNeeds = Needs<'paint' | 'redirect' | 'settings' | 'games' | 'people'>;

/** Deals today's game, or resumes it. Once it has been played, this is its calendar. */
export default async function daily({ paint, redirect, settings, games, people }: DailyNeeds) {
  const today = dayOf(new Date());
  const plan = dailyPlan(today, planNow(people.get(), settings.get().plan));
  const regular = withNeeds(people.get(), regularOf(plan));
  const attemptsIn = (some: GameSummary[]) =>
    resultsOf(some.filter(dayPlayed), people.get(), regular, 0).filter(
      ({ game }) => game.seats.length === 1,
    );

  const unfinished = await games.unfinished();
  const todays = attemptsIn([...unfinished, ...(await games.finished(plan.deck))])
    .map(({ game }) => game)
    .filter((game) => game.daily === today)
    .sort((one, other) => Number(other.begun) - Number(one.begun) || one.started - other.started);
  const [first] = todays;
  if (!first) return redirect('new', writePlan(plan));
  if (!first.done) return redirect('game', { id: first.id });

  const attempts = firstAttempts(attemptsIn([...unfinished, ...(await games.finished())]));
  const days = new Map(attempts.map(({ game, seat }) => [game.daily ?? '', seat.guesses]));
  showCalendar(today, days, regular.calm ? null : soloPar(plan.pairs), paint);
}

/** Without a par, nothing is graded. */
function showCalendar(today: string, days: Days, par: number | null, paint: DailyNeeds['paint']) {
  const now = dateOfDay(today);
  const copyButton = createCopyButton(repaint, t('daily.copy'));
  let monthsBack = 0;

  const stars = (turns: number) => (par ? '★'.repeat(starsFor(turns, par)) : '✓');
  const mark = (turns: number) =>
    html`<small role="img" aria-label=${par ? t('end.solo', { count: turns }) : t('end.all-found')}
      >${stars(turns)}</small
    >`;

  function turn(months: number) {
    monthsBack += months;
    repaint();
  }

  /** It tells how one did, and nothing of where the cards lay. */
  function result() {
    const turns = days.get(today) ?? 0;
    const line = `${isolated('Flipside')} · ${dayName(today)} · ${stars(turns)} ${t('end.solo', { count: turns })}`;
    return panel(
      t('daily.streak', { number: streakOf(days, now) }),
      html`<p data-share>${line}</p>`,
      actions(copyButton(line)),
      smallPrint(t('daily.first-only')),
    );
  }

  function repaint() {
    const first = new Date(now.getFullYear(), now.getMonth() - monthsBack);
    const month = html`<div class="month">
      ${iconButton('back', t('daily.earlier'), () => turn(1))}
      <h2 aria-live="polite">${monthName(first)}</h2>
      ${iconButton('next', t('daily.later'), () => turn(-1), monthsBack === 0)}
    </div>`;
    paint(
      page(t('title.daily'), [when(par, result), panel(null, month, calendar(first, days, mark))]),
    );
  }
  repaint();
}
