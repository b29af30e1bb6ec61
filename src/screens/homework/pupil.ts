import { html } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import {
  attemptAt,
  canGoOn,
  gameOf,
  newAttempt,
  resultOfAttempt,
  type Attempt,
} from '../../homework/attempt.ts';
import { boardsOf } from '../../homework/boards.ts';
import type { Homework } from '../../homework/homework.ts';
import { number, t } from '../../i18n/messages.ts';
import type { Desk } from '../../storage/desk.ts';
import { button } from '../../ui/widgets/button.ts';
import { confirmDeletion } from '../../ui/widgets/confirm.ts';
import type { Classroom } from '../classroom.ts';
import type { GameExtras, GameNeeds, Needs } from '../screen.ts';
import { showHandIn } from './hand-in.ts';
import { instructionOf, showWelcome } from './welcome.ts';
import './pupil.css';

export type PupilNeeds = GameNeeds & Needs<'gameScreen'>;

interface Task extends Pick<Classroom, 'soloTable'> {
  homework: Homework;
  desk: Desk;
  isGraded: boolean; // a learning platform is meant to take the result
}

/** All that a pupil sees, from a link or in a file: a name, the boards, the result. */
export async function doHomework({ homework, desk, soloTable, isGraded }: Task, needs: PupilNeeds) {
  const boards = boardsOf(homework);
  const isOnPlatform = desk.learner !== null;
  let attempt = load();
  let isKept = true;
  let step: AbortController | undefined;

  function load() {
    const kept = desk.load();
    return kept && canGoOn(homework, boards, kept) ? kept : undefined;
  }

  async function keep(next: Attempt) {
    attempt = next;
    isKept = await desk.save(next);
  }

  function begin(name: string) {
    void keep(newAttempt(homework, name, newId()));
    show();
  }

  async function startAgain() {
    if (!(await confirmDeletion(t('homework.confirm', { name: attempt?.name ?? '' })))) return;
    attempt = undefined;
    await desk.clear();
    show();
  }

  /** On a platform, how often one may try is the teacher's choice. */
  const againButton = () =>
    when(!isOnPlatform, () => button('again', t('homework.again'), startAgain));

  function playBoard(from: Attempt, own: PupilNeeds) {
    const game = gameOf(homework, boards, from, own.gameScreen.measureBoard(1));
    const table = soloTable(game, (state) => keep(attemptAt(from, boards, state)));
    const label = t(from.cleared + 1 < boards.length ? 'homework.next' : 'homework.finish');
    const extras: GameExtras = {
      round: html`<span class="count">${number(from.cleared + 1)}/${number(boards.length)}</span>`,
      rematch: null,
      review: () => null,
      menu: () => [instructionOf(homework), againButton()],
      outlook: () => Promise.resolve({ steps: [{ icon: 'next', label, take: show }] }),
    };
    own.gameScreen.play(table, extras, own);
  }

  /** Leaves one step for whichever the attempt has reached. */
  function show() {
    step?.abort();
    for (const dialog of needs.root.querySelectorAll('dialog')) dialog.close();
    const signal = AbortSignal.any([needs.signal, (step = new AbortController()).signal]);
    if (signal.aborted) return;
    const paint: PupilNeeds['paint'] = (content, findFocus) => {
      if (!signal.aborted) needs.paint(html`${keyed(signal, content)}`, findFocus);
    };
    const own = { ...needs, signal, paint };

    const { learner } = desk;
    if (!attempt) return showWelcome(homework, { boards: boards.length, learner, begin }, own);
    const result = resultOfAttempt(attempt);
    if (!result) return playBoard(attempt, own);
    const delivery = !isGraded ? 'code' : isOnPlatform && isKept ? 'sent' : 'unsent';
    showHandIn(homework, { result, delivery, isKept, again: againButton() }, paint);
  }

  desk.watch(() => {
    attempt = load();
    show();
  }, needs.signal);
  // A platform may have missed the result the first time.
  if (attempt && resultOfAttempt(attempt)) await keep(attempt);
  show();
}
