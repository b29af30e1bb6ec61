import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { isFailure } from '../../common/failure.ts';
import { hasNotation } from '../../decks/deck.ts';
import { setHomework, usualTerms, type Homework, type Terms } from '../../homework/homework.ts';
import { newMarkbook } from '../../homework/markbook.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import { link } from '../../ui/widgets/button.ts';
import { loadNotation } from '../../ui/widgets/card-text.ts';
import { icon, type Icon } from '../../ui/widgets/icon.ts';
import { errorAlert, page, problem } from '../../ui/widgets/page.ts';
import { actions, panel } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { showLink } from './link.ts';
import { createPairChoice } from './pairs.ts';
import { termsPanel } from './terms.ts';
import './assign.css';

type AssignNeeds = Needs<'paint' | 'params' | 'decks' | 'settings' | 'classroom'>;

const WAYS = { html: 'download', scorm: 'upload', link: 'link' } satisfies Record<string, Icon>;
type Way = keyof typeof WAYS;

/** Makes homework from a deck, and gives it out as a file, a SCORM package or a link. */
export default async function assign({ paint, params, decks, settings, classroom }: AssignNeeds) {
  const id = params.get('deck') ?? '';
  const [found, { markbooks, saveHomework }] = await Promise.all([decks.find(id), classroom()]);
  if (!found) return paint(problem({ cause: 'no-deck', detail: id }));
  const deck = { ...found, title: deckTitle(found) };
  let terms = usualTerms(deck);
  if (terms.pairs.length === 0) return paint(problem({ cause: 'empty-deck' }));

  if (hasNotation(deck)) await loadNotation();

  const pairChoice = createPairChoice(terms.pairs, (pairs) => change({ pairs }), repaint);
  let failure: KnownFailure | null = null;
  let given: Homework | undefined;

  function change(changed: Partial<Terms>) {
    terms = { ...terms, ...changed };
    [failure, given] = [null, undefined];
    repaint();
  }

  const current = () => setHomework(deck, { ...terms, title: terms.title.trim() || deck.title });

  async function giveOut(way: Way) {
    const homework = current();
    if (isFailure(homework)) return;
    // The markbook comes first: without it, no result could be read.
    const unkept = await markbooks.keep(newMarkbook(homework, Date.now()));
    const unmade = await (way === 'link'
      ? showLink(homework, settings)
      : saveHomework(homework, way));
    failure = unmade ?? (unkept && { cause: 'homework-not-stored' });
    given = unmade ? undefined : homework;
    repaint();
  }

  /** The second click of a double one would save a second file. */
  const wayButton = (way: Way, isPossible: boolean) =>
    html`<li>
      <button
        class="button ${way === 'html' ? 'primary' : 'plain'}"
        type="button"
        data-export=${way}
        aria-describedby="about-${way}"
        ?disabled=${!isPossible}
        @click=${({ detail: clicks }: MouseEvent) => clicks < 2 && giveOut(way)}
      >
        ${icon(WAYS[way])}${t(`assign.${way}`)}
      </button>
      <small id="about-${way}">${t(`assign.about-${way}`)}</small>
    </li>`;

  const whatNext = (homework: Homework) =>
    html`<p>${t('assign.given')}</p>
      ${actions(link('people', t('title.class'), href('class', { id: homework.id })))}`;

  function repaint() {
    const homework = current();
    const ways = (Object.keys(WAYS) as Way[]).map((way) => wayButton(way, !isFailure(homework)));
    const sections = [
      termsPanel(deck, terms, change),
      pairChoice(terms.pairs),
      panel(
        t('assign.give'),
        errorAlert(isFailure(homework) ? homework : failure),
        html`<ul class="ways">
          ${ways}
        </ul>`,
        html`<div class="what-next" role="status">${when(given, whatNext)}</div>`,
      ),
    ];
    paint(page(t('title.assign'), sections, href('deck', { id })));
  }
  repaint();
}
