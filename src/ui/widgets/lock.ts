import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { range } from '../../common/list.ts';
import { isolated, t } from '../../i18n/messages.ts';
import { alert } from './page.ts';
import './lock.css';

export const isLocked = (): boolean => document.documentElement.hasAttribute('data-locked');

/** A product of two digits, which a small child can neither work out nor hit upon. */
function newSum() {
  const [one, other] = [6 + Math.floor(4 * Math.random()), 6 + Math.floor(4 * Math.random())];
  return { question: `${one} × ${other}`, answer: String(one * other) };
}

/** The grown-ups' sum, with keys of its own so that a switch can answer it too. */
export function createLock(pass: () => void, repaint: () => void) {
  let [sum, typed, wasWrong] = [newSum(), '', false];

  function type(digit: number) {
    [typed, wasWrong] = [`${typed}${digit}`, false];
    if (typed === sum.answer) return pass();
    if (typed.length === sum.answer.length) [sum, typed, wasWrong] = [newSum(), '', true];
    repaint();
  }

  const key = (digit: number) =>
    html`<button class="button" type="button" ?autofocus=${digit === 1} @click=${() => type(digit)}>
      ${digit}
    </button>`;
  const typeByKey = (event: KeyboardEvent) => /^\d$/.test(event.key) && type(Number(event.key));

  return () =>
    html`<div
        class="lock"
        role="group"
        aria-label="${t('lock.title')}: ${sum.question}"
        dir="ltr"
        @keydown=${typeByKey}
      >
        <output>${sum.question} = ${typed.padEnd(2, '_')}</output>
        ${range(10).map((index) => key((index + 1) % 10))}
      </div>
      ${when(wasWrong, () => alert(`${t('lock.wrong')} ${isolated(sum.question)}`))}`;
}
