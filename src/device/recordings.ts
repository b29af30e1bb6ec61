import { LONGEST, playQueued } from './channel.ts';

/** All recordings share one player: WebKit would refuse a new one that no gesture has unlocked. */
export const playRecording = (
  player: HTMLAudioElement,
  address: Promise<string | undefined>,
  signal?: AbortSignal,
): Promise<void> =>
  playQueued(
    async (done) => {
      const src = await address;
      if (src) Object.assign(player, { src, onended: done, onerror: done }).play().catch(done);
      else done();
      return () => {
        player.pause();
        // Otherwise the next gesture would load the recording again.
        player.removeAttribute('src');
      };
    },
    LONGEST,
    signal,
  );
