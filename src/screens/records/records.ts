import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import { at } from '../../common/list.ts';
import type { GameSummary } from '../../game/summary.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import { adoptNames } from '../../people/editing.ts';
import { resultsByPerson, type PlayerResult } from '../../people/records.ts';
import type { ListedGame } from '../../storage/games.ts';
import { iconLink, link } from '../../ui/widgets/button.ts';
import { fields, menu } from '../../ui/widgets/form.ts';
import { gameLines } from '../../ui/widgets/game-line.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { errorAlert, page } from '../../ui/widgets/page.ts';
import { panel, smallPrint } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { nameIn, personalResults, standings } from './results.ts';

type RecordsNeeds = Needs<'paint' | 'signal' | 'games' | 'people' | 'watchUnsaved'>;

const LISTED = 20;

const emptyPanel = () =>
  panel(
    null,
    html`<p>${t('records.empty')}</p>`,
    html`<p>${link('play', t('title.setup'), href('setup'), 'primary')}</p>`,
  );

/** Everyone's results, worked out from the stored games' summaries. */
export default async function records({
  paint,
  signal,
  games,
  people,
  watchUnsaved,
}: RecordsNeeds) {
  let finished: ListedGame[] = [];
  let failure: KnownFailure | null = null;
  let results = new Map<string, PlayerResult[]>();
  let begun = results; // in unfinished games, which may have been first attempts
  let chosen = '';
  const someGames = longList(LISTED, repaint);
  const somePeople = longList(LISTED, repaint);

  function choose(identity: string) {
    chosen = identity;
    repaint();
  }

  const playerMenu = () =>
    menu(t('column.player'), {
      options: [...results.keys()],
      value: chosen,
      name: (identity) => nameIn(at(results.get(identity) ?? [], 0)),
      change: choose,
    });

  const playerPanels = () =>
    when(results.get(chosen), (own) => [
      panel(
        null,
        somePeople([...results.values()], standings),
        smallPrint(t('records.recall-help')),
      ),
      panel(
        null,
        fields(playerMenu()),
        personalResults(own, begun.get(chosen) ?? [], people.get()),
      ),
    ]);

  async function remove(game: ListedGame) {
    failure = await games.remove(game);
    await load();
  }

  const address = ({ id }: GameSummary) => href('review', { id });
  const gamesPanel = () =>
    panel(
      t('records.games'),
      errorAlert(failure),
      someGames(finished, (some) => gameLines(some, { address, remove })),
    );

  function repaint() {
    const sections = finished.length > 0 ? [playerPanels(), gamesPanel()] : emptyPanel();
    paint(
      page(
        t('title.records'),
        sections,
        href('home'),
        iconLink('people', t('title.people'), href('people')),
      ),
    );
  }

  async function load() {
    finished = await games.finished();
    people.change(adoptNames(finished, newId));
    results = resultsByPerson(finished, people.get());
    begun = resultsByPerson(await games.unfinished(), people.get());
    const [first = ''] = results.keys();
    choose(results.has(chosen) ? chosen : first);
  }

  await load();
  watchUnsaved(() => void load(), signal);
}
