import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { facesWithSides } from '../../decks/deck.ts';
import { player } from '../../game/plan.ts';
import type { Homework } from '../../homework/homework.ts';
import { writeCode } from '../../homework/result-code.ts';
import { knownIn, type Result } from '../../homework/result.ts';
import { duration } from '../../i18n/formatting.ts';
import { t } from '../../i18n/messages.ts';
import { announce } from '../../ui/announcer.ts';
import { createCopyButton } from '../../ui/widgets/copy-button.ts';
import { alert } from '../../ui/widgets/page.ts';
import { cardRow } from '../../ui/widgets/pair-cards.ts';
import { panel, smallPrint } from '../../ui/widgets/panel.ts';
import { qrCode } from '../../ui/widgets/qr.ts';
import { token } from '../../ui/widgets/token.ts';
import type { GameNeeds } from '../screen.ts';

interface HandIn {
  result: Result;
  /** `sent` and `unsent` tell whether a learning platform has taken the result. */
  delivery: 'code' | 'sent' | 'unsent';
  isKept: boolean; // it would survive a reload
  again: unknown;
}

/** The result, the code that carries it to the teacher, and what is left to learn. */
export function showHandIn(
  { deck }: Homework,
  { result, delivery, isKept, again }: HandIn,
  paint: GameNeeds['paint'],
) {
  const code = writeCode(result);
  const picture = qrCode(code, t('send.code'));
  const copyButton = createCopyButton(repaint, t('homework.copy'));
  const missed = deck.pairs.filter((_, index) => result.misses[index]);
  const score = t('homework.score', { known: knownIn(result), all: deck.pairs.length });
  const advice = t(`homework.${delivery}`);

  const toLearn = () =>
    panel(
      t('homework.missed'),
      html`<ul class="to-learn">
        ${missed.map((pair) => html`<li>${cardRow(facesWithSides(deck, pair))}</li>`)}
      </ul>`,
    );

  function repaint() {
    paint(
      html`<div class="pupil">
        ${token([player('person')], 0)}
        <div>
          <h1 tabindex="-1">${t('homework.done', { name: result.name })}</h1>
          <p>${score}</p>
          <small><bdi>${deck.title}</bdi> · ${duration(result.elapsed)}</small>
        </div>
        <div class="panel">
          ${delivery === 'unsent' ? alert(advice) : html`<p>${advice}</p>`}
          <code data-hand-in dir="ltr" translate="no">${code}</code>
          ${copyButton(code)} ${when(!isKept, () => smallPrint(t('homework.not-kept')))} ${picture}
        </div>
        ${when(missed.length > 0, toLearn)} ${again}
      </div>`,
    );
  }
  repaint();
  void announce(`${score}. ${advice}`);
}
