// WebKit allows speech, and each audio element, only once it has been used inside a gesture's own
// handler. The game's sounds come later than that, so a gesture makes a silent use of both.

/** Engines differ in which of a tap's events count, and a tap on a card has no `click`. */
const GESTURES = ['pointerup', 'touchend', 'click', 'keydown'];

let isSpeechUnlocked = false;

function unlockSpeech() {
  if (isSpeechUnlocked || !('speechSynthesis' in window) || speechSynthesis.speaking) return;
  const silence = new SpeechSynthesisUtterance('');
  // A refusal on iOS has no event, so each gesture tries again until there is an answer.
  silence.onend = silence.onerror = () => (isSpeechUnlocked = true);
  speechSynthesis.speak(silence);
}

/** Unlocks speech and the player at a tap or a key, and tells of each such gesture. */
export function unlockAtGestures(player: HTMLAudioElement, onGesture: () => void) {
  function unlock() {
    onGesture();
    if (player.paused) player.load();
    unlockSpeech();
  }
  for (const type of GESTURES) addEventListener(type, unlock, { capture: true, passive: true });
}
