/** Each effect as wooden notes: a pitch in Hz, and when it starts and how long it rings in s. */
const CHIMES = {
  flip: [[392, 0, 0.07]],
  // One level note: a falling pair would say "wrong", and a miss is only part of the game.
  miss: [[330, 0, 0.2]],
  // A major chord, upwards, and low enough not to be a beep.
  match: [
    [392, 0, 0.25],
    [494, 0.08, 0.25],
    [587, 0.16, 0.5],
  ],
  end: [
    [523, 0, 0.25],
    [659, 0.12, 0.25],
    [784, 0.24, 0.25],
    [1047, 0.36, 0.7],
  ],
} as const;
export type Chime = keyof typeof CHIMES;

const RATE = 22_050;
const rendered = new Map<Chime, AudioBuffer>();
let context: AudioContext | undefined;

function render(chime: Chime): AudioBuffer {
  const notes = CHIMES[chime];
  const length = Math.ceil(RATE * Math.max(...notes.map(([, start, ring]) => start + ring)));
  const samples = new Float32Array(length);
  for (const [pitch, start, ring] of notes) {
    const offset = Math.floor(start * RATE);
    for (let index = 0; index < ring * RATE; index++) {
      const time = index / RATE;
      const loudness = 0.2 * Math.min(1, time / 0.004) * Math.exp((-6 * time) / ring);
      const sample = loudness * Math.sin(2 * Math.PI * pitch * time);
      samples[offset + index] = (samples[offset + index] ?? 0) + sample;
    }
  }
  const buffer = new AudioBuffer({ length, sampleRate: RATE });
  buffer.copyToChannel(samples, 0);
  rendered.set(chime, buffer);
  return buffer;
}

/** WebKit starts Web Audio only soon after a gesture, and stops it again for a call or a nap. */
export function wakeChimes() {
  if (!navigator.userActivation.hasBeenActive) return;
  context ??= new AudioContext();
  if (context.state !== 'running') context.resume().catch(() => null);
}

/** By Web Audio, because audio elements can hang WebKit where there is no speaker. */
export function playChime(chime: Chime) {
  wakeChimes();
  // Chimes that have to wait for a gesture would pile up, and then all sound at once.
  if (!context || (context.state !== 'running' && !navigator.userActivation.isActive)) return;
  const source = new AudioBufferSourceNode(context, {
    buffer: rendered.get(chime) ?? render(chime),
  });
  source.connect(context.destination);
  source.start();
}
