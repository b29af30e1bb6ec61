import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { BUILT_IN, isForLearning } from '../../decks/catalog.ts';
import { facesWithSides, hasNotation, isComplete, type Deck, type Pair } from '../../decks/deck.ts';
import { writePlan } from '../../formats/game-link-out.ts';
import { faceKey } from '../../game/face.ts';
import { regularOf, SOLO_PLAN, type Plan } from '../../game/plan.ts';
import { textWidthOf } from '../../game/text-width.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import { t } from '../../i18n/messages.ts';
import { hasName } from '../../i18n/names.ts';
import { knowledgeOf, type Knowledge, type Learner } from '../../people/progress.ts';
import { planNow } from '../../people/seating.ts';
import { link } from '../../ui/widgets/button.ts';
import { loadNotation } from '../../ui/widgets/card-text.ts';
import { icon } from '../../ui/widgets/icon.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { personAt } from '../../ui/widgets/looks.ts';
import { page, problem } from '../../ui/widgets/page.ts';
import { cardRow, pairName } from '../../ui/widgets/pair-cards.ts';
import { actions, panel } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { progressPanel } from './progress.ts';
import '../../ui/widgets/form.css';
import './deck.css';

type DeckNeeds = Needs<'paint' | 'params' | 'decks' | 'people' | 'settings'>;

const LISTED = 60;

/** One long text must not make all the others small. */
const MOST_LETTERS = 9;

/** A pair of like cards shows once, with its name. */
function pairItem(deck: Deck, pair: Pair, knowledge: Knowledge | undefined) {
  const faces = facesWithSides(deck, pair);
  const isAlike = faceKey(faces[0]) === faceKey(faces[1]);
  const shown = faces.slice(0, isAlike ? 1 : 2);
  return html`<li ?data-alike=${isAlike}>
    ${cardRow(shown)}
    ${when(isAlike && !faces[0].text && hasName(faces[0]), () => html`<small aria-hidden="true">${pairName(pair)}</small>`)}
    ${when(knowledge, (name) => html`<small data-knowledge=${name}>${t(`progress.${name}`)}</small>`)}
  </li>`;
}

function tools(id: string, last: Plan, remember: () => void) {
  const practice: Plan = {
    ...last,
    deck: id,
    players: [regularOf(last)],
    first: 0,
    rules: { ...SOLO_PLAN.rules, pace: last.rules.pace, open: true },
  };
  const isBuiltIn = BUILT_IN.has(id);
  return actions(
    link('play', t('action.play'), href('setup', { deck: id }), 'primary'),
    html`<a class="button" href=${href('new', writePlan(practice))} @click=${remember}
      >${icon('cards')}${t('progress.practise')}</a
    >`,
    isBuiltIn
      ? link('edit', t('decks.edit-copy'), href('editor', { copy: id }))
      : link('edit', t('title.editor'), href('editor', { id })),
    link('calendar', t('title.assign'), href('assign', { deck: id })),
    link('print', t('title.print'), href('print', { deck: id })),
    when(!isBuiltIn, () => link('link', t('title.send'), href('send', { deck: id }))),
  );
}

/** A deck's cards, to browse. */
export default async function deckScreen({ paint, params, decks, people, settings }: DeckNeeds) {
  const id = params.get('id') ?? '';
  const deck = await decks.find(id);
  if (!deck) return paint(problem({ cause: 'no-deck', detail: id }));

  if (hasNotation(deck)) await loadNotation();
  const pairs = deck.pairs.filter(isComplete);
  const isGraded = (learner: Learner) => !personAt(learner)?.removed && !personAt(learner)?.calm;
  const learners = (isForLearning(id) ? await decks.learners(id) : []).filter(isGraded);
  const last = planNow(people.get(), settings.get().plan);
  let [chosen] = learners;
  let knowledge = chosen && knowledgeOf([chosen]);

  function choose(learner: Learner) {
    [chosen, knowledge] = [learner, knowledgeOf([learner])];
    repaint();
  }

  const items = (some: Pair[]) =>
    html`<ul
      class="browse"
      .style=${`--text-width:${Math.min(MOST_LETTERS, textWidthOf(some.flatMap(({ faces }) => faces))) || 1}`}
    >
      ${some.map((pair) => pairItem(deck, pair, knowledge?.(pair.id)))}
    </ul>`;
  const repaint = () => {
    const cards = panel(t('count.pairs', { count: pairs.length }), someOf(pairs, items));
    paint(
      page(
        deckTitle(deck),
        [
          tools(id, last, () => settings.set({ plan: { ...last, deck: id } })),
          progressPanel(pairs, learners, chosen, choose),
          cards,
        ],
        href('decks'),
      ),
    );
  };
  const someOf = longList(LISTED, repaint);
  repaint();
}
