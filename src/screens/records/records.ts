import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { resultsByName } from '../../game/records.ts';
import type { GameSummary } from '../../game/summary.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { ListedGame } from '../../storage/games.ts';
import { menu } from '../../ui/widgets/form.ts';
import { gameLines } from '../../ui/widgets/game-line.ts';
import { link } from '../../ui/widgets/icon.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { errorAlert, page } from '../../ui/widgets/page.ts';
import { fields, panel, smallPrint } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { personalResults, standings } from './results.ts';

type RecordsNeeds = Needs<'paint' | 'signal' | 'games' | 'watchUnsaved'>;

const LISTED = 20;

const emptyPanel = () =>
  panel(
    null,
    html`<p>${t('records.empty')}</p>`,
    html`<p>${link('play', t('title.setup'), href('setup'), 'primary')}</p>`,
  );

/** Everyone's results, worked out from the stored games' summaries. */
export default async function records({ paint, signal, games, watchUnsaved }: RecordsNeeds) {
  let finished: ListedGame[] = [];
  let failure: KnownFailure | null = null;
  let people = resultsByName(finished);
  let chosen = '';
  const someGames = longList(LISTED, repaint);
  const somePeople = longList(LISTED, repaint);

  function choose(name: string) {
    chosen = name;
    repaint();
  }

  const playerMenu = () =>
    menu(t('column.player'), {
      options: [...people.keys()],
      value: chosen,
      name: String,
      change: choose,
    });

  const playerPanels = () =>
    when(people.get(chosen), (results) => [
      panel(null, somePeople([...people], standings), smallPrint(t('records.recall-help'))),
      panel(null, fields(playerMenu()), personalResults(results)),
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
    paint(page(t('title.records'), sections));
  }

  async function load() {
    finished = await games.finished();
    people = resultsByName(finished);
    const [first = ''] = people.keys();
    choose(people.has(chosen) ? chosen : first);
  }

  await load();
  watchUnsaved(() => void load(), signal);
}
