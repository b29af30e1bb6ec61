import { playChime } from './chimes.ts';
import type { MediaDictionary } from './media.ts';
import { localVoice, playSound, speak } from './voice.ts';

/** All that the page can make heard. */
export const openSound = ({ addressOf }: Pick<MediaDictionary, 'addressOf'>) => ({
  chime: playChime,
  play: (key: string, signal?: AbortSignal) => playSound(addressOf(key), signal),
  speak,
  hasVoice: async (lang: string) => (await localVoice(lang)) !== undefined,
});
export type Sound = ReturnType<typeof openSound>;
