// All of sound that need not run inside a gesture, gathered so that it loads as one part.

export { playChime, wakeChimes } from './chimes.ts';
export { playRecording } from './recordings.ts';
export { localVoice, speak } from './voice.ts';
