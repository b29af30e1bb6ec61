import toWav from 'audiobuffer-to-wav';
import { isFailure, type Failure } from '../common/failure.ts';

export type Unavailable<Input extends string> = Failure<`${Input}-${'refused' | 'absent'}`>;

/** A stream that stops when the signal aborts, even if that happens while it is still starting. */
async function capture<Input extends string>(
  input: Input,
  wanted: MediaStreamConstraints,
  signal: AbortSignal,
): Promise<MediaStream | Unavailable<Input>> {
  try {
    const stream = await navigator.mediaDevices.getUserMedia(wanted);
    const stop = () => stream.getTracks().forEach((track) => track.stop());
    if (signal.aborted) stop();
    signal.addEventListener('abort', stop);
    return stream;
  } catch (error) {
    const isRefused = error instanceof DOMException && error.name === 'NotAllowedError';
    return { cause: `${input}-${isRefused ? 'refused' : 'absent'}` };
  }
}

export const film = (facingMode: string, signal: AbortSignal) =>
  capture('camera', { video: { facingMode, width: 1280 } }, signal);

const LONGEST_RECORDING = 30_000;

/** Records the microphone until the signal aborts, or for half a minute. */
export async function record(until: AbortSignal): Promise<Blob | Unavailable<'microphone'>> {
  const stream = await capture(
    'microphone',
    { audio: { channelCount: 1 } },
    AbortSignal.any([until, AbortSignal.timeout(LONGEST_RECORDING)]),
  );
  if (isFailure(stream)) return stream;
  if (!stream.active) return new Blob();
  const recorder = new MediaRecorder(stream);
  recorder.start();
  // A recorder whose tracks have all stopped hands over what it has.
  const { data } = await new Promise<BlobEvent>((resolve) => (recorder.ondataavailable = resolve));
  // A recording that was stopped at once has no sound in it to decode.
  return asWav(data).catch(() => new Blob());
}

/** Enough for speech, at 44 kB a second. */
const SAMPLE_RATE = 22_050;

/** Each browser records in a format that some other cannot play. All of them play WAV. */
async function asWav(recording: Blob): Promise<Blob> {
  const decoder = new OfflineAudioContext({ length: 1, sampleRate: SAMPLE_RATE });
  const sound = await decoder.decodeAudioData(await recording.arrayBuffer());
  return new Blob([toWav(sound)], { type: 'audio/wav' });
}
