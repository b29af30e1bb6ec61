import { range } from '../common/list.ts';
import type { Pace } from '../game/rules.ts';
import { intl, t } from './messages.ts';

export const PACES: Pace[] = [...range(10).map((seconds) => (seconds + 1) * 1000), 'tap'];

const inSeconds = (lang: string) =>
  new Intl.NumberFormat(lang, { style: 'unit', unit: 'second', unitDisplay: 'long' });

export const paceName = (pace: Pace): string =>
  pace === 'tap' ? t('pace.tap') : intl('seconds', inSeconds).format(pace / 1000);
