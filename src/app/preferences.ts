import type { Services } from '../screens/services.ts';
import type { Preferences } from '../storage/documents/settings.ts';

/** Keeps the page's look and its aids in step with the settings. */
export function applyPreferences({ settings, sound }: Pick<Services, 'settings' | 'sound'>) {
  const root = document.documentElement;

  /** Applies one setting now and at each change. The signal aborts when the value is outdated. */
  function follow<Key extends keyof Preferences>(
    key: Key,
    apply: (value: Preferences[Key], signal: AbortSignal) => unknown,
  ) {
    let value = settings.get()[key];
    let current = new AbortController();
    apply(value, current.signal);
    settings.watch(() => {
      if (settings.get()[key] === value) return;
      current.abort();
      [value, current] = [settings.get()[key], new AbortController()];
      apply(value, current.signal);
    });
  }

  follow('theme', (theme) => (root.dataset.theme = theme));
  follow('still', (still) => root.toggleAttribute('data-still', still));
  follow('locked', (locked) => root.toggleAttribute('data-locked', locked));
  follow('scale', (scale) => root.style.setProperty('--scale', String(scale)));
  follow('selfVoicing', async (isOn, signal) => {
    if (isOn) (await import('./self-voicing.ts')).startSelfVoicing(sound, signal);
  });
  follow('scanStep', async (step, signal) => {
    if (step > 0) (await import('../ui/input/scanning.ts')).startScanning(step, signal);
  });
}
