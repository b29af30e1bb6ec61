import { Attempt } from '../../homework/attempt.ts';
import { defineDocument } from './document.ts';

/** A pupil's progress, on their device or on a learning platform. */
export const ATTEMPT = defineDocument<Attempt>({
  folder: 'attempt/',
  version: 1,
  upgrades: [],
  schema: Attempt,
  media: () => [],
});
