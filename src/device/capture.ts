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
    { audio: true },
    AbortSignal.any([until, AbortSignal.timeout(LONGEST_RECORDING)]),
  );
  if (isFailure(stream)) return stream;
  if (!stream.active) return new Blob();
  const recorder = new MediaRecorder(stream);
  recorder.start();
  // A recorder whose tracks have all stopped hands over what it has.
  return new Promise((resolve) => (recorder.ondataavailable = ({ data }) => resolve(data)));
}
