import type { Sound } from '../../device/sound.ts';
import type { Face } from '../../game/face.ts';
import { languageName } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { currentLanguage } from '../../i18n/messages.ts';
import { plainText } from '../../i18n/names.ts';

/** Why text in a language would not be heard on this device, if it would not. */
export const missingVoice = async (
  { hasVoice }: Sound,
  lang = currentLanguage(),
): Promise<KnownFailure | undefined> =>
  (await hasVoice(lang)) ? undefined : { cause: 'no-voice', detail: languageName(lang) };

/** Plays faces as a game would. Each cuts the last one short. */
export function createListening(sound: Sound, signal: AbortSignal) {
  let last = new AbortController();
  return async ({ sound: key, text = '', lang = currentLanguage() }: Face) => {
    last.abort();
    last = new AbortController();
    const until = AbortSignal.any([signal, last.signal]);
    void (key ? sound.play(key, until) : sound.speak(plainText(text, 'voice'), lang, until));
    return key ? undefined : missingVoice(sound, lang);
  };
}
export type Listen = ReturnType<typeof createListening>;
