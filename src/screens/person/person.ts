import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import { builtInFor } from '../../decks/catalog.ts';
import { mediaKey } from '../../decks/media-key.ts';
import type { Media } from '../../decks/media.ts';
import { SIZES } from '../../game/plan.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import { faceName, personName } from '../../i18n/names.ts';
import { changePerson, mergePeople, removePerson, type RosterEdit } from '../../people/editing.ts';
import { activePeople, newPerson, withPerson, type Person } from '../../people/person.ts';
import { button } from '../../ui/widgets/button.ts';
import { confirmDeletion } from '../../ui/widgets/confirm.ts';
import { askForCrop } from '../../ui/widgets/crop.ts';
import { fields, menu } from '../../ui/widgets/form.ts';
import { needsFields } from '../../ui/widgets/needs.ts';
import { errorAlert, page, problem } from '../../ui/widgets/page.ts';
import { actions, panel } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { looksPanel } from './looks.ts';
import './person.css';

type PersonNeeds = Needs<
  'paint' | 'params' | 'signal' | 'people' | 'decks' | 'device' | 'redirect' | 'readdress'
>;

/** The looks and needs of the person with an `id`, or else a new one. Every change is stored at once. */
export default async function personScreen(needs: PersonNeeds) {
  const { paint, params, signal, people, decks, device, redirect, readdress } = needs;
  const id = params.get('id') ?? newId();
  const own = await decks.list();
  let unstored = params.has('id') ? undefined : newPerson(people.get(), id, '');
  let failure: KnownFailure | null = null;
  let twin: string | null = null;

  /** Someone new is stored, and gets an address, with the first change. */
  function change(changed: Partial<Person>) {
    const first = unstored && { ...unstored, ...changed };
    unstored = undefined;
    if (first) readdress('person', { id });
    people.change(first ? (roster) => withPerson(roster, first) : changePerson(id, changed));
  }

  const usePhoto = (file: File) => wear(device.shrink(file), file.name);

  async function cropPhoto(picture: string) {
    const answer = await askForCrop(picture);
    if (answer) await wear(device.crop(answer.photo, answer.crop), faceName({ picture }));
  }

  async function wear(drawing: Promise<Media>, source: string) {
    const photo = await drawing.catch(() => undefined);
    failure = photo ? null : { cause: 'no-photo', detail: source };
    if (!photo) return repaint();
    const face = mediaKey(photo.bytes);
    const keeping = people.keepPhotos({ [face]: photo });
    change({ face });
    await keeping;
  }

  function leave(edit: RosterEdit) {
    stay.abort();
    people.change(edit);
    redirect('people');
  }

  async function remove(name: string) {
    if (await confirmDeletion(t('people.confirm', { name }))) leave(removePerson(id));
  }

  const favourites = ({ deck, pairs }: Person) =>
    fields(
      menu(t('setup.deck'), {
        options: [null, ...own.map((each) => each.id), ...builtInFor([currentLanguage()])],
        value: deck,
        name: (each) =>
          each ? deckTitle(own.find((one) => one.id === each) ?? { id: each }) : t('people.any'),
        change: (each) => change({ deck: each }),
      }),
      menu(t('setup.size'), {
        options: [null, ...SIZES],
        value: pairs,
        name: (count) => (count ? t('count.pairs', { count }) : t('people.any')),
        change: (count) => change({ pairs: count }),
      }),
    );

  function merging(others: Person[]) {
    const choose = (other: string | null) => {
      twin = other;
      repaint();
    };
    const name = (other: string | null) =>
      others
        .filter((each) => each.id === other)
        .map(personName)
        .join() || '–';
    return fields(
      menu(t('people.merge'), {
        options: [null, ...others.map((each) => each.id)],
        value: twin,
        name,
        change: choose,
      }),
      when(twin, (other) =>
        button('people', t('people.merge-now'), () => leave(mergePeople(other, id))),
      ),
    );
  }

  function repaint() {
    const all = activePeople(people.get());
    const person = unstored ?? all.find((each) => each.id === id);
    if (!person) return paint(problem({ cause: 'no-person' }));
    const [name, others] = [personName(person), all.filter((each) => each !== person)];
    const sections = [
      errorAlert(failure),
      looksPanel(person, change, { usePhoto, cropPhoto }),
      panel(t('people.needs'), needsFields(name, person, change), favourites(person)),
      when(!unstored, () =>
        panel(
          null,
          when(others.length > 0, () => merging(others)),
          actions(button('bin', t('setup.remove', { name }), () => remove(name), 'danger')),
        ),
      ),
    ];
    paint(page(t('title.person'), sections, href('people')));
  }

  const stay = new AbortController();
  people.watch(repaint, AbortSignal.any([signal, stay.signal]));
  signal.addEventListener('abort', () => void people.cleanUp()); // of photos that were replaced
  repaint();
}
