import { afterPaint } from '../../common/page-life.ts';
import type { Chime } from '../../device/chimes.ts';
import type { Sound } from '../../device/sound.ts';
import { faceSeen, noteOf } from '../../game/cards.ts';
import type { Face } from '../../game/face.ts';
import { newFlips } from '../../game/flips.ts';
import { hintFor } from '../../game/hint.ts';
import { isCalm } from '../../game/player.ts';
import type { View } from '../../game/view.ts';
import { currentLanguage, t } from '../../i18n/messages.ts';
import { faceName, hasName, plainText } from '../../i18n/names.ts';
import { narrate } from '../../i18n/narration.ts';
import { placeName } from '../../i18n/table-lines.ts';
import type { Table } from '../../table/table.ts';
import { announce } from '../../ui/announcer.ts';
import type { GameNeeds } from '../screen.ts';

/** Starts a face's recording or reading, if it has one. */
function voiceOf(face: Face, { play, speak }: Sound, signal: AbortSignal) {
  const { sound, text, speak: spoken, lang } = face;
  if (sound) return play(sound, signal);
  return spoken && text
    ? speak(plainText(text, 'voice'), lang ?? currentLanguage(), signal)
    : undefined;
}

/** All that a game says and plays. The table waits until it has been heard. */
export function createSounds(table: Table, { settings, sound, signal }: GameNeeds) {
  let playing = new AbortController();
  signal.addEventListener('abort', () => playing.abort());

  function waitFor(heard: Promise<void> | undefined) {
    if (!heard) return;
    const release = table.hold('showing');
    void heard.finally(release);
  }
  const chime = (name: Chime) => afterPaint(() => sound.chime(name));

  /** Says each different face of the last match, unless it has just spoken for itself. */
  function nameMatch(view: View) {
    const faces = (view.turns.at(-1)?.cards ?? []).map((card) => faceSeen(view, card));
    const silent = faces.filter(({ sound: own, speak }) => !own && !speak).filter(hasName);
    for (const [name, lang] of new Map(
      silent.map((face) => [faceName(face), face.text && face.lang]),
    )) {
      waitFor(sound.speak(name, lang || currentLanguage(), playing.signal));
    }
  }

  return (before: View | undefined, view: View) => {
    const hint = hintFor(view);
    const lines = narrate(before, view);
    if (hint !== null) lines.push(t('say.hint', { place: placeName(view, hint) }));
    if (lines.length > 0) waitFor(announce(lines.join(' ')));
    if (!before) return;

    const { muted, namesMatches, selfVoicing } = settings.get();
    const flip = newFlips(before, view).at(-1);
    if (view.phase === 'done' && !muted) chime('end');
    if (!flip) return;
    // A player who turns the next card has heard enough of the last.
    playing.abort();
    playing = new AbortController();
    const face = faceSeen(view, flip.card);
    // A card that is nothing but a sound could not be played in silence.
    if (muted && (face.text ?? face.picture)) return;
    const heard = voiceOf(face, sound, playing.signal);
    if (heard) waitFor(heard);
    else {
      chime(
        flip.result === 'open' || (flip.result === 'miss' && isCalm(view)) ? 'flip' : flip.result,
      );
    }
    if (flip.result !== 'match' || selfVoicing) return;
    if (namesMatches) nameMatch(view);
    const note = noteOf(view, flip.card);
    if (note) waitFor(sound.speak(note, currentLanguage(), playing.signal));
  };
}
