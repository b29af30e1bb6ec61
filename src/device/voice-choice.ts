// Browsers say nothing of a voice's quality, so it is told from its name or its URI.

const anyOf = (words: string) => new RegExp(`\\b(${words.split(/\s+/).join('|')})\\b`, 'i');

/** Apple's jokes, which sing, bleat or whisper. Some have an older name in their URI. */
const NOVELTY = anyOf(`Albert Bad.?News Bahh Bells Boing Bubbles Cellos Deranged Good.?News
  Hysterical Jester Organ Princess Superstar Trinoids Whisper Wobble Zarvox`);

/** Hard for a learner to follow, but better than silence. */
const ROBOTIC = anyOf(`eSpeak Eloquence Eddy Flo Fred Grandma Grandpa Jacques Junior Kathy Ralph
  Reed Rocko Sandy Shelley`);

/** Samantha is Apple's plain voice. She must beat jokes whose names have been translated. */
const FINE = anyOf('Natural Premium Enhanced Samantha');

/** A tag's language, script and region. Android adds more, which `Intl` would refuse. */
const TAG = /^[a-z]{2,3}\b(-[a-z]{4}\b)?(-[a-z]{2}\b)?/i;

/** `Intl` turns long codes, such as `eng`, into short ones. */
const localeOf = (tag: string) => new Intl.Locale(TAG.exec(tag.replaceAll('_', '-'))?.[0] ?? 'und');

/** Other codes for the same language, which not every engine's `Intl` replaces. */
const ALIASES: Record<string, string> = { cmn: 'zh', in: 'id', iw: 'he', nb: 'no' };

function spokenLanguage({ language, region }: Intl.Locale): string {
  // Cantonese shares its writing with Mandarin, but not its sounds.
  return language === 'zh' && region === 'HK' ? 'yue' : (ALIASES[language] ?? language);
}

const isNamed = (names: RegExp, { name, voiceURI }: SpeechSynthesisVoice) =>
  names.test(`${name} ${voiceURI}`);

/** The best voice for a language that works on the device. Others would send the text away. */
export function chooseVoice(
  voices: SpeechSynthesisVoice[],
  lang: string,
): SpeechSynthesisVoice | undefined {
  const wanted = localeOf(lang);
  const isFrom = (region: string | undefined) => (voice: SpeechSynthesisVoice) =>
    region !== undefined && localeOf(voice.lang).region === region;

  /** The weightiest comes first. One that no voice meets is passed over. */
  const wishes: ((voice: SpeechSynthesisVoice) => boolean)[] = [
    (voice) => !isNamed(ROBOTIC, voice),
    isFrom(wanted.region),
    (voice) => voice.default,
    isFrom(wanted.maximize().region),
    (voice) => voice.lang.replace(TAG, '') === '', // a longer tag may name a dialect
    (voice) => isNamed(FINE, voice),
  ];

  let best = voices.filter(
    (voice) =>
      voice.localService &&
      spokenLanguage(localeOf(voice.lang)) === spokenLanguage(wanted) &&
      !isNamed(NOVELTY, voice),
  );
  for (const wish of wishes) if (best.some(wish)) best = best.filter(wish);
  return best[0];
}
