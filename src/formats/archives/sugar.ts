import * as v from 'valibot';
import { Face } from '../../game/face.ts';
import type { FileFailure } from '../failure.ts';
import type { Reading } from '../reading.ts';
import { mediaDeck, type LooseFace } from './media-deck.ts';
import { visitXml, type Element } from './xml.ts';
import type { Files } from './zip.ts';

/** Reads a game of Sugar's Memorize activity. */
export function readSugar(files: Files): Reading | FileFailure {
  const games: Element['attributes'][] = [];
  const pairs: [LooseFace, LooseFace][] = [];
  const whole = visitXml(files.get('game.xml'), {
    '/memorize': ({ attributes }) => games.push(attributes),
    'memorize/pair': (pair) => pairs.push([faceOf(pair, 'a'), faceOf(pair, 'b')]),
  });
  if (!whole) return { cause: 'damaged', detail: 'game.xml' };
  const [game] = games;
  if (!game) return { cause: 'not-a-deck' };
  return mediaDeck(files, pairs, { title: game.name, split: game.divided === '1' });
}

function faceOf({ attributes }: Element, side: 'a' | 'b'): LooseFace {
  const [text, picture, sound, voice] = ['char', 'img', 'snd', 'speak'].map((part) =>
    attributes[side + part]?.trim(),
  );
  return {
    text,
    picture: picture && `images/${picture}`,
    sound: sound && `sounds/${sound}`,
    speak: Boolean(text && voice),
    lang: v.is(Face, { lang: voice }) ? voice : undefined, // a voice may also go by a name
  };
}
