import { html, nothing } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { writePlan } from '../../formats/game-link-out.ts';
import { regularOf } from '../../game/plan.ts';
import { t } from '../../i18n/messages.ts';
import { withNames } from '../../i18n/names.ts';
import { duelPlan, ladderOf, nextRung } from '../../people/ladder.ts';
import { resultsOf } from '../../people/records.ts';
import { planNow } from '../../people/seating.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { page } from '../../ui/widgets/page.ts';
import { smallPrint } from '../../ui/widgets/panel.ts';
import { robotToken, token } from '../../ui/widgets/token.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import './ladder.css';

const HUES = { beaten: 3, next: 1, later: 7 };

type LadderNeeds = Needs<'paint' | 'settings' | 'games' | 'people'>;

/** The robots from the gentlest up to the master, and how far this device's player has got. */
export default async function ladderScreen({ paint, settings, games, people }: LadderNeeds) {
  const plan = planNow(people.get(), settings.get().plan);
  const climber = regularOf(plan);
  const ladder = ladderOf(resultsOf(await games.finished(), people.get(), climber, 0));
  const next = nextRung(ladder);

  function rung({ level, played, won }: (typeof ladder)[number]) {
    const duel = duelPlan(climber, level, played, plan.rules);
    const name = t(`computer.${level}`);
    return html`<li aria-current=${level === next ? 'step' : nothing}>
      <a href=${href('new', writePlan(duel))}>
        ${robotToken(level, won > 0 ? HUES.beaten : level === next ? HUES.next : HUES.later)}
        <span>
          <b>${name}</b>
          <small>${t(`character.${level}`)}</small>
          ${when(played > 0, () => smallPrint(t('ladder.record', { won, played })))}
        </span>
        ${icon(won > 0 ? 'tick' : 'play')}
      </a>
    </li>`;
  }

  const who = html`<p class="climber">
    ${token([climber], 0)}<b class="name">${at(withNames([climber]), 0).name}</b>
  </p>`;
  paint(
    page(t('title.ladder'), [
      html`<ol class="ladder">
        ${ladder.map(rung)}
      </ol>`,
      who,
      smallPrint(t('ladder.help')),
    ]),
  );
}
