import { Progress } from '../../people/progress.ts';
import { defineDocument } from './document.ts';

/** What has been learnt of one deck. It outlives the games that showed it. */
export const PROGRESS = defineDocument<Progress>({
  folder: 'progress/',
  version: 1,
  upgrades: [],
  schema: Progress,
  media: () => [],
});
