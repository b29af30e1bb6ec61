import { chooseVoice } from '../../src/device/voice-choice.ts';

const voice = (name, lang, more) => ({ name, lang, voiceURI: name, localService: true, ...more });
const chosen = (voices, lang) => chooseVoice(voices, lang)?.name;

describe('Choosing a voice', () => {
  it('never takes one that would send the text away', () => {
    const remote = voice('Cloud (Natural)', 'de-DE', { localService: false, default: true });
    expect(chosen([remote], 'de')).toBeUndefined();
    expect(chosen([remote, voice('eSpeak German', 'de')], 'de')).toBe('eSpeak German');
  });

  it('takes a robotic one last, even if its tag fits best', () => {
    expect(chosen([voice('eSpeak Polish', 'pl'), voice('Ola', 'pl-PL')], 'pl')).toBe('Ola');
    const french = [voice('Eddy (French (France))', 'fr-FR'), voice('Amélie', 'fr-CA')];
    expect(chosen(french, 'fr-FR')).toBe('Amélie');
  });

  for (const [lang, tag] of [
    ['no', 'nb-NO'],
    ['nb', 'no-NO'],
    ['no', 'nob-NOR'],
    ['he', 'iw-IL'],
    ['id', 'in-ID'],
    ['zh', 'cmn'],
    ['zh', 'zh_CN_#Hans'],
    ['en', 'en_us'],
    ['en', 'eng-US'],
    ['en', 'eng-US-f000'],
    ['de', 'deu-DEU-default'],
    ['ar', 'ar-001'],
  ]) {
    it(`finds ${lang} under ${tag}`, () => {
      expect(chosen([voice('Other', 'fi-FI'), voice('Right', tag)], lang)).toBe('Right');
    });
  }

  it('is not misled by a tag that starts alike, or by a broken one', () => {
    const voices = ['fil-PH', '', '?', 'finnish'].map((tag) => voice('Wrong', tag));
    expect(chosen(voices, 'fi')).toBeUndefined();
    expect(chosen([voice('Satu', 'fi-FI')], 'not a tag')).toBeUndefined();
  });

  it('does not read Mandarin in Cantonese', () => {
    const voices = [voice('Cantonese', 'zh-HK', { default: true }), voice('Mandarin', 'zh-TW')];
    expect(chosen(voices, 'zh')).toBe('Mandarin');
    expect(chosen(voices, 'yue')).toBe('Cantonese');
  });

  it('prefers the standard language to a dialect', () => {
    const voices = [voice('Dialect', 'zh-CN-shaanxi'), voice('Standard', 'zh-CN')];
    expect(chosen(voices, 'zh')).toBe('Standard');
  });

  it('goes by the region asked for, then the default, then the usual region, then quality', () => {
    const voices = [voice('Belgian', 'fr-BE'), voice('Plain', 'fr-FR')];
    expect(chosen(voices, 'fr')).toBe('Plain');
    voices.push(voice('Fine (Enhanced)', 'fr-FR'));
    expect(chosen(voices, 'fr')).toBe('Fine (Enhanced)');
    voices.push(voice('Canadian', 'fr-CA', { default: true }));
    expect(chosen(voices, 'fr')).toBe('Canadian');
    expect(chosen(voices, 'fr-BE')).toBe('Belgian');
  });

  it('passes over Apple’s jokes, also under a translated name', () => {
    const jokes = [
      voice('Albert', 'en-US', { default: true }),
      voice('Bad News', 'en-US'),
      voice('Bouffon', 'en-US', { voiceURI: 'com.apple.speech.synthesis.voice.Hysterical' }),
    ];
    expect(chosen(jokes, 'en')).toBeUndefined();
    expect(chosen([...jokes, voice('Daniel', 'en-GB')], 'en-US')).toBe('Daniel');
    expect(chosen([voice('Bulles', 'en-US'), voice('Samantha', 'en-US')], 'en')).toBe('Samantha');
  });
});
