import { html } from 'lit-html';
import { at, range } from '../../common/list.ts';
import { MAX_NAME } from '../../game/player.ts';
import { t } from '../../i18n/messages.ts';
import { faceName } from '../../i18n/names.ts';
import { COLOURS, type Person } from '../../people/person.ts';
import { button } from '../../ui/widgets/button.ts';
import { faceChoice } from '../../ui/widgets/face-choice.ts';
import { filePicker } from '../../ui/widgets/form.ts';
import { actions, panel } from '../../ui/widgets/panel.ts';
import { textField } from '../../ui/widgets/text-field.ts';
import { personToken } from '../../ui/widgets/token.ts';

const ANIMALS = [
  'fox',
  'cat',
  'dog',
  'lion',
  'panda',
  'unicorn',
  'frog',
  'owl',
  'penguin',
  'turtle',
  'octopus',
  'butterfly',
  'sauropod',
];
const FACES = ANIMALS.map((name) => `animals/${name}.svg`);

interface Photos {
  usePhoto: (file: File) => unknown;
  cropPhoto: (picture: string) => unknown;
}

/** A person's name, face and colour. */
export function looksPanel(
  person: Person,
  change: (changed: Partial<Person>) => void,
  { usePhoto, cropPhoto }: Photos,
) {
  const { name, face, colour } = person;
  const photo = face && !FACES.includes(face) ? [face] : [];
  return panel(
    null,
    html`<div class="portrait">
      ${personToken(person)}
      ${textField(t('people.name'), { value: name, maxLength: MAX_NAME, change: (typed) => change({ name: typed }) })}
    </div>`,
    html`<h2>${t('people.face')}</h2>`,
    faceChoice(t('people.face'), {
      group: 'face',
      options: [null, ...photo, ...FACES],
      value: face,
      name: (picture) => (picture ? faceName({ picture }) : t('people.plain-face')),
      face: (picture) => personToken({ face: picture, colour }),
      change: (picture) => change({ face: picture }),
    }),
    actions(
      filePicker('camera', t('people.photo'), (files) => usePhoto(at(files, 0)), {
        accept: 'image/*',
      }),
      photo.map((key) => button('crop', t('editor.crop'), () => cropPhoto(key))),
    ),
    html`<h2>${t('people.colour')}</h2>`,
    faceChoice(t('people.colour'), {
      group: 'colour',
      options: range(COLOURS),
      value: colour,
      name: (each) => t('people.colour-number', { number: each + 1 }),
      face: (each) => personToken({ face: null, colour: each }),
      change: (each) => change({ colour: each }),
    }),
  );
}
