import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import { t } from '../../i18n/messages.ts';
import { personName } from '../../i18n/names.ts';
import { adoptNames } from '../../people/editing.ts';
import { activePeople, MAX_PEOPLE, type Person } from '../../people/person.ts';
import { link } from '../../ui/widgets/button.ts';
import { page } from '../../ui/widgets/page.ts';
import { actions, panel, smallPrint } from '../../ui/widgets/panel.ts';
import { linkTile, tiles } from '../../ui/widgets/tile.ts';
import { personToken } from '../../ui/widgets/token.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import './people.css';

type PeopleNeeds = Needs<'paint' | 'signal' | 'games' | 'people' | 'cameFrom'>;

/** Everyone who has a name on this device. */
export default async function peopleScreen({
  paint,
  signal,
  games,
  people,
  cameFrom,
}: PeopleNeeds) {
  people.change(adoptNames(await games.finished(), newId));

  function repaint() {
    const all = activePeople(people.get());
    const tile = (person: Person) =>
      linkTile(personToken(person), personName(person), href('person', { id: person.id }));
    const content = panel(
      null,
      smallPrint(t('people.help')),
      html`<div class="people">${tiles(all.map(tile))}</div>`,
      when(all.length < MAX_PEOPLE, () =>
        actions(link('add', t('setup.add-person'), href('person'), 'primary')),
      ),
    );
    paint(page(t('title.people'), content, cameFrom));
  }

  people.watch(repaint, signal);
  repaint();
}
