import { LONGEST, playQueued } from './channel.ts';
import { chooseVoice } from './voice-choice.ts';

/** How long a voice may take to begin, before the game goes on without it. */
const LATEST_START = 2000;

/** The device's voices. Some browsers list them only a moment after they are first asked. */
async function voices(): Promise<SpeechSynthesisVoice[]> {
  if (!('speechSynthesis' in window)) return [];
  if (speechSynthesis.getVoices().length === 0) await (listed ??= voicesListed());
  return speechSynthesis.getVoices();
}

let listed: Promise<unknown> | undefined;
const voicesListed = () =>
  new Promise((resolve) => {
    speechSynthesis.addEventListener('voiceschanged', resolve, { once: true });
    setTimeout(resolve, 1000);
  });

export const localVoice = async (lang: string) => chooseVoice(await voices(), lang);

/** Before the first gesture, iOS drops speech without any event. */
const wasDropped = () =>
  !navigator.userActivation.hasBeenActive && !speechSynthesis.speaking && !speechSynthesis.pending;

export const speak = (text: string, lang: string, signal?: AbortSignal): Promise<void> =>
  playQueued(
    async (done) => {
      const voice = await localVoice(lang);
      if (!voice) {
        done();
        return () => undefined;
      }
      const giveUp = setTimeout(done, LATEST_START);
      speechSynthesis.speak(
        Object.assign(new SpeechSynthesisUtterance(text), {
          voice,
          // Android goes by the tag alone, so it must be the voice's own.
          lang: voice.lang.replaceAll('_', '-'),
          onstart: () => clearTimeout(giveUp),
          onend: done,
          onerror: done,
        }),
      );
      if (wasDropped()) done();
      return () => speechSynthesis.cancel();
    },
    Math.min(LONGEST, 4000 + 250 * text.length),
    signal,
  );
