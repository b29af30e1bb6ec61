import { isFailure } from '../../common/failure.ts';
import { whilePageIs } from '../../common/page-life.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import './qr.css';

export interface Code {
  bytes: Uint8Array;
  text: string;
}

interface Lens {
  film: (facing: string, signal: AbortSignal) => Promise<MediaStream | KnownFailure>;
  scan: (
    video: HTMLVideoElement,
    read: (code: Code) => void,
    signal: AbortSignal,
  ) => Promise<unknown>;
}

interface Listeners {
  started: () => void;
  failed: (failure: KnownFailure) => void;
  read: (code: Code) => void;
}

/** A viewfinder that reads the QR codes in its picture. */
export function createCamera(device: Lens, { started, failed, read }: Listeners) {
  const video = Object.assign(document.createElement('video'), {
    className: 'viewfinder',
    autoplay: true,
    muted: true,
    playsInline: true,
    ariaHidden: 'true',
  });
  let facing = 'environment';
  let filming: AbortController | undefined;

  async function film(facingMode: string) {
    filming?.abort();
    filming = new AbortController();
    const { signal } = filming;
    const stream = await device.film(facingMode, signal);
    if (signal.aborted) return;
    if (isFailure(stream)) return failed(stream);
    video.srcObject = stream;
    facing = facingMode;
    started();
    await device.scan(video, read, signal);
  }

  function resume() {
    void film(facing);
    return () => filming?.abort();
  }

  return {
    video,
    start: (signal: AbortSignal) => whilePageIs('visible', resume, signal),
    turnRound: () => film(facing === 'user' ? 'environment' : 'user'),
  };
}
