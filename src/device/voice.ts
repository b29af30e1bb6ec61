import { createQueue } from '../common/queue.ts';

// Recordings and speech take turns on one channel, so they never overlap.

/** Some devices never report the end of a sound, and a game waits for it. */
const LONGEST = 60_000;

type Start = (done: () => void) => Promise<() => void>;

const enqueue = createQueue();

/**
 * Plays after what is waiting, unless the signal calls it off or cuts it short.
 * `start` calls back at the end, and returns a way to stop.
 */
function inTurn(start: Start, longest: number, signal?: AbortSignal): Promise<void> {
  return enqueue(async () => {
    if (signal?.aborted) return;
    let done = (): void => undefined;
    const ended = new Promise<void>((resolve) => (done = resolve));
    const timer = setTimeout(done, longest);
    signal?.addEventListener('abort', done);
    const stop = await start(done);
    await ended;
    stop();
    clearTimeout(timer);
    signal?.removeEventListener('abort', done);
  });
}

export const playSound = (
  address: Promise<string | undefined>,
  signal?: AbortSignal,
): Promise<void> =>
  inTurn(
    async (done) => {
      const element = new Audio(await address);
      element.onended = element.onerror = done;
      if (element.src) element.play().catch(done);
      else done();
      return () => element.pause();
    },
    LONGEST,
    signal,
  );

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

/** A voice for the language that works on the device. Others would send the text away. */
export async function localVoice(lang: string): Promise<SpeechSynthesisVoice | undefined> {
  const tagOf = (name: string) => name.toLowerCase().replace('_', '-');
  const base = (name: string) => tagOf(name).split('-')[0];
  const able = (await voices()).filter(
    (voice) => voice.localService && base(voice.lang) === base(lang),
  );
  return (
    able.find((voice) => tagOf(voice.lang) === tagOf(lang)) ??
    able.find((voice) => voice.default) ??
    able[0]
  );
}

export const speak = (text: string, lang: string, signal?: AbortSignal): Promise<void> =>
  inTurn(
    async (done) => {
      const voice = await localVoice(lang);
      if (!voice) {
        done();
        return done;
      }
      const utterance = new SpeechSynthesisUtterance(text);
      speechSynthesis.speak(Object.assign(utterance, { voice, lang, onend: done, onerror: done }));
      return () => speechSynthesis.cancel();
    },
    Math.min(LONGEST, 4000 + 250 * text.length),
    signal,
  );
