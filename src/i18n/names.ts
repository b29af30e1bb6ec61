import { stemOf } from '../decks/built-in.ts';
import { isArt, type Face } from '../game/face.ts';
import { isLevel, MAX_NAME, type Player } from '../game/player.ts';
import type { Rules } from '../game/rules.ts';
import { intl, t, translatedName } from './messages.ts';

/** A built-in picture's name. In English, its file is called by it. */
export function pictureName(picture: string): string {
  const stem = stemOf(picture);
  if (/^flags\/[a-z]{2}\./.test(picture)) {
    const regions = intl('region', (lang) => new Intl.DisplayNames(lang, { type: 'region' }));
    return regions.of(stem.toUpperCase()) ?? stem;
  }
  return translatedName(stem) ?? stem.replace(/[-_]/g, ' ');
}

export const hasName = ({ text, alt, picture = '' }: Face): boolean =>
  Boolean(text ?? alt) || isArt(picture);

let readMarkup: typeof plainText | undefined;

/** A side's text without its markup, once the part that reads markup has been loaded. */
export const plainText = (text: string, use?: 'name' | 'voice'): string =>
  readMarkup?.(text, use) ?? text;

export function usePlainText(reader: typeof plainText) {
  readMarkup = reader;
}

/** A face in words. Media that nobody has described gets a code, so it can still be paired. */
export function faceName({ text, alt, picture, sound }: Face): string {
  const code = (key: string) => ({ code: key.slice(0, 4).toUpperCase() });
  if (text || alt) return [alt, text && plainText(text)].filter(Boolean).join(', ');
  if (picture) return isArt(picture) ? pictureName(picture) : t('face.picture', code(picture));
  return sound ? t('face.sound', code(sound)) : t('face.blank');
}

export const boardSize = (count: number, { groupSize }: Rules): string =>
  t(groupSize > 2 ? 'count.triples' : 'count.pairs', { count });

/** What a seat is called if it is given no name. */
export function defaultName(players: readonly Pick<Player, 'kind'>[], seat: number): string {
  const kind = players[seat]?.kind ?? 'person';
  if (!isLevel(kind)) return t('seat.unnamed', { number: String(seat + 1) });
  const twins = players.slice(0, seat).filter((other) => other.kind === kind);
  return t(`computer.${kind}`) + (twins.length > 0 ? ` ${twins.length + 1}` : '');
}

export const withNames = (players: readonly Player[]): Player[] =>
  players.map((player, seat) =>
    player.name.trim()
      ? { ...player, name: player.name.trim() }
      : { ...player, name: defaultName(players, seat).slice(0, MAX_NAME), unnamed: true },
  );

/** Someone who is yet to be named still needs a label. */
export const personName = ({ name }: { name: string }): string => name.trim() || t('title.person');
