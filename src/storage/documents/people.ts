import { mediaOf } from '../../game/face.ts';
import { Roster } from '../../people/person.ts';
import { defineDocument } from './document.ts';

export const PEOPLE = defineDocument<Roster>({
  folder: 'people',
  version: 1,
  upgrades: [],
  schema: Roster,
  media: ({ people }) => mediaOf(people.flatMap(({ face }) => (face ? { picture: face } : []))),
});
