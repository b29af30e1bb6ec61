import { html } from 'lit-html';
import { at } from '../../common/list.ts';
import { MAX_NAME } from '../../game/player.ts';
import type { Homework } from '../../homework/homework.ts';
import { t } from '../../i18n/messages.ts';
import { SCAN_STEPS } from '../../storage/documents/settings.ts';
import { hearingPanel, switchPanel } from '../../ui/widgets/aids.ts';
import { button, iconButton } from '../../ui/widgets/button.ts';
import { cover } from '../../ui/widgets/cover.ts';
import { openDialog } from '../../ui/widgets/dialog.ts';
import { labelled, withField } from '../../ui/widgets/form.ts';
import { alert } from '../../ui/widgets/page.ts';
import { smallPrint } from '../../ui/widgets/panel.ts';
import type { GameNeeds } from '../screen.ts';

interface Welcome {
  boards: number;
  learner: string | null; // a name that need not be asked for
  begin: (name: string) => void;
}

/** The teacher's words, or else how to play. */
export const instructionOf = ({ instruction, open }: Homework) =>
  html`<p
    class="instruction"
    id="instruction"
    dir="auto"
    .textContent=${instruction || t(open ? 'homework.how-up' : 'homework.how-down')}
  ></p>`;

function showAids(settings: GameNeeds['settings']) {
  const shown = new AbortController();
  const { repaint, closed } = openDialog(t('title.settings'), () => [
    hearingPanel(settings, false),
    switchPanel(settings, SCAN_STEPS),
  ]);
  settings.watch(repaint, shown.signal);
  void closed.then(() => shown.abort());
}

/** What the homework is, and who is doing it. */
export function showWelcome(
  homework: Homework,
  { boards, learner, begin }: Welcome,
  { paint, settings }: GameNeeds,
) {
  const { title, pairs, credits } = homework.deck;
  const extent = [
    t('count.pairs', { count: pairs.length }),
    t('homework.boards', { count: boards }),
  ];
  let name = learner ?? '';

  function start() {
    if (name.trim()) begin(name.trim().normalize().slice(0, MAX_NAME));
    else repaint(t('homework.no-name'));
  }

  // A form would do this, but a sandboxed frame submits none.
  function startOnEnter(event: KeyboardEvent) {
    if (event.key !== 'Enter' || event.isComposing) return;
    event.preventDefault();
    start();
  }

  const nameField = () =>
    labelled(
      t('homework.name'),
      html`<input
        type="text"
        dir="auto"
        data-pupil
        aria-describedby="instruction"
        autocomplete="off"
        autocapitalize="words"
        enterkeyhint="go"
        maxlength=${MAX_NAME}
        @input=${withField((field) => (name = field.value))}
        @keydown=${startOnEnter}
      />`,
    );

  function repaint(complaint?: string) {
    paint(
      html`<div class="pupil">
        ${cover(at(pairs, 0).faces[0])}
        <div>
          <h1 tabindex="-1" dir="auto">${title}</h1>
          ${smallPrint(extent.join(' · '))}
        </div>
        ${instructionOf(homework)}
        <div class="panel">
          ${learner ? html`<b dir="auto">${learner}</b>` : nameField()} ${alert(complaint)}
          ${button('play', t('homework.start'), start, 'primary')}
        </div>
        ${iconButton('sliders', t('title.settings'), () => showAids(settings))}
        ${credits.map(smallPrint)}
      </div>`,
    );
  }
  repaint();
}
