import { afterPaint } from '../common/page-life.ts';
import type { Chime } from './chimes.ts';
import type { MediaDictionary } from './media.ts';
import { unlockAtGestures } from './unlock.ts';

/** The first screen and its pictures go first. */
const PRELOAD_DELAY = 500;

let speaker: Promise<typeof import('./speaker.ts') | null> | undefined;

/** A game waits for its sounds, so a part that cannot be loaded means silence, not a failure. */
const load = () => (speaker = import('./speaker.ts').catch(() => null));

/** Each failed try shows a notice, which a mere tap or chime is not worth. */
const loadOnce = () => speaker ?? load();

/** All that the page can make heard. */
export function openSound({ addressOf }: Pick<MediaDictionary, 'addressOf'>) {
  const player = new Audio();
  // Web Audio can be woken for some seconds after a gesture, and is too slow to start inside one.
  unlockAtGestures(player, () =>
    afterPaint(() => void loadOnce().then((part) => part?.wakeChimes())),
  );
  setTimeout(() => void loadOnce(), PRELOAD_DELAY);

  return {
    chime: (chime: Chime) => void loadOnce().then((part) => part?.playChime(chime)),
    play: async (key: string, signal?: AbortSignal) =>
      (await load())?.playRecording(player, addressOf(key), signal),
    speak: async (text: string, lang: string, signal?: AbortSignal) =>
      (await load())?.speak(text, lang, signal),
    hasVoice: async (lang: string) => (await (await load())?.localVoice(lang)) !== undefined,
  };
}
export type Sound = ReturnType<typeof openSound>;
