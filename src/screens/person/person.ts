import { when } from 'lit-html/directives/when.js';
import { builtInFor } from '../../decks/catalog.ts';
import { mediaKey } from '../../decks/media-key.ts';
import type { Media } from '../../decks/media.ts';
import { SIZES } from '../../game/plan.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import { personName } from '../../i18n/names.ts';
import { changePerson, mergePeople, removePerson, type RosterEdit } from '../../people/editing.ts';
import { activePeople, type Person } from '../../people/person.ts';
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
  'paint' | 'params' | 'signal' | 'people' | 'decks' | 'device' | 'redirect'
>;

/** One person's looks and needs. Every change is stored at once. */
export default async function personScreen(needs: PersonNeeds) {
  const { paint, params, signal, people, decks, device, redirect } = needs;
  const id = params.get('id') ?? '';
  const own = await decks.list();
  let failure: KnownFailure | null = null;
  let twin: string | null = null;

  const change = (changed: Partial<Person>) => people.change(changePerson(id, changed));

  async function usePhoto(file: File) {
    const photo = await device.shrink(file).catch(() => undefined);
    failure = photo ? null : { cause: 'no-photo', detail: file.name };
    if (photo) await wear(photo);
    else repaint();
  }

  async function cropPhoto(picture: string) {
    const answer = await askForCrop(picture);
    if (answer) await wear(await device.crop(answer.photo, answer.crop));
  }

  async function wear(photo: Media) {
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
    const person = all.find((each) => each.id === id);
    if (!person) return paint(problem({ cause: 'no-person' }));
    const [name, others] = [personName(person), all.filter((each) => each !== person)];
    const sections = [
      errorAlert(failure),
      looksPanel(person, change, { usePhoto, cropPhoto }),
      panel(t('people.needs'), needsFields(name, person, change), favourites(person)),
      panel(
        null,
        when(others.length > 0, () => merging(others)),
        actions(button('bin', t('setup.remove', { name }), () => remove(name), 'danger')),
      ),
    ];
    paint(page(t('title.person'), sections, href('people')));
  }

  const stay = new AbortController();
  people.watch(repaint, AbortSignal.any([signal, stay.signal]));
  signal.addEventListener('abort', () => void people.cleanUp()); // of photos that were replaced
  repaint();
}
