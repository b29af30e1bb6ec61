/**
 * Gives the page an iPad's rules for sound, as WebKit's source has them, and from then on notes in
 * `window.heard` what would come out of the speaker. `mute` makes a voice that never begins.
 */
export const beLikeAnIpad = (page, { mute = false } = {}) =>
  page.run((isMute) => {
    const heard = (window.heard = []);
    const fake = (target, fields) =>
      Object.defineProperties(target, Object.getOwnPropertyDescriptors(fields));

    // A driver's scripts count as gestures, so the browser's own record of them is of no use.
    const GESTURES = ['pointerup', 'click', 'keydown'];
    const isInGesture = () => window.event?.isTrusted && GESTURES.includes(window.event.type);
    let lastGesture = 0;
    for (const type of GESTURES) addEventListener(type, () => (lastGesture = Date.now()), true);
    fake(navigator, {
      get userActivation() {
        return { hasBeenActive: lastGesture > 0, isActive: Date.now() - lastGesture < 1000 };
      },
    });

    // Speech is dropped without an event, until it has once been asked for inside a gesture.
    let maySpeak = false;
    fake(window, {
      SpeechSynthesisUtterance: function (text) {
        this.text = text;
      },
      speechSynthesis: {
        speaking: false,
        getVoices: () => [
          { name: 'Remote', lang: 'en-US', localService: false },
          { name: 'Bubbles', lang: 'en-US', localService: true },
          { name: 'English', lang: 'eng-GB-f000', localService: true },
          { name: 'Hebrew', lang: 'iw_IL', localService: true },
          { name: 'Norwegian', lang: 'nb-NO', localService: true },
        ],
        speak(utterance) {
          maySpeak ||= isInGesture();
          if (!maySpeak || isMute) return;
          if (utterance.text) heard.push(utterance.voice.name);
          this.speaking = true;
          setTimeout(() => utterance.onstart?.());
          setTimeout(() => {
            this.speaking = false;
            utterance.onend?.();
          }, 20);
        },
        cancel() {},
      },
    });

    // An audio element is refused, until it has itself been loaded or played inside a gesture.
    const unlocked = new WeakSet();
    fake(HTMLMediaElement.prototype, {
      load() {
        if (isInGesture()) unlocked.add(this);
      },
      async play() {
        this.load();
        if (!unlocked.has(this)) throw new DOMException('No gesture', 'NotAllowedError');
        heard.push('recording');
        setTimeout(() => this.dispatchEvent(new Event('ended')), 20);
      },
      set src(address) {},
    });

    // Web Audio stays suspended, until it is resumed soon after a gesture.
    window.AudioContext = class {
      state = 'suspended';
      async resume() {
        if (navigator.userActivation.isActive) this.state = 'running';
      }
    };
    window.AudioBufferSourceNode = function (context) {
      this.connect = () => null;
      this.start = () => heard.push(context.state === 'running' ? 'chime' : 'overdue chime');
    };
  }, mute);
