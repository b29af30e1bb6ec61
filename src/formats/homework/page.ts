import * as v from 'valibot';
import type { Homework } from '../../homework/homework.ts';
import { readDocument } from '../../storage/documents/document.ts';
import { HOMEWORK } from '../../storage/documents/homework.ts';
import type { FileFailure } from '../failure.ts';
import { asMarkup } from './markup.ts';

// Homework as one HTML file: the player's script, and a parcel of JSON that the script reads.

/** The script that plays a parcel, as the build supplies it. */
export interface PlayerScript {
  packed: string; // gzipped, in base64
  unpacker: string; // a script that starts it
  hashes: string[]; // of both, for the page's policy
}

/** All that the player needs. */
export interface Parcel {
  homework: Homework;
  addresses: Record<string, string>; // each picture and sound, as a data URL
  language: {
    lang: string;
    dir: 'ltr' | 'rtl';
    messages: Record<string, string | Record<string, string>>;
    names: Record<string, string>; // of the built-in pictures
  };
  scorm: boolean; // it is to look for a learning platform
  licences: string;
}

const OPENING = '<script type="application/json" id="parcel">';

/** With no `<` in it, no text can end the element or begin a comment. */
const asScriptData = (parcel: Parcel) => JSON.stringify(parcel).replaceAll('<', '\\u003c');

/** A page that needs nothing else, and whose policy lets it ask for nothing. */
export function writeHomeworkPage(parcel: Parcel, player: PlayerScript, noScript: string) {
  const { homework, language } = parcel;
  const scripts = player.hashes.map((hash) => `'${hash}'`).join(' ');
  return `<!doctype html>
<html lang="${asMarkup(language.lang)}" dir="${language.dir}">
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; script-src ${scripts}; img-src data:; media-src data:; base-uri 'none'; form-action 'none'">
<meta name="viewport" content="width=device-width, initial-scale=1, viewport-fit=cover">
<meta name="color-scheme" content="light dark">
<title>${asMarkup(homework.deck.title)}</title>
<link rel="icon" href="data:,">
<main><noscript>${asMarkup(noScript)}</noscript></main>
${OPENING}${asScriptData(parcel)}</script>
<script type="text/plain" id="player">${player.packed}</script>
<script>${player.unpacker}</script>
</html>
`;
}

const Contents = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({ homework: HOMEWORK.schema, addresses: v.record(v.string(), v.string()) }),
);

/** What such a page holds. None of it is run. */
export function readHomeworkPage(
  page: string,
): Pick<Parcel, 'homework' | 'addresses'> | FileFailure {
  const start = page.indexOf(OPENING);
  if (start < 0) return { cause: 'not-a-deck' };
  const end = page.indexOf('<', start + 1);
  if (end < 0) return { cause: 'cut-off' };
  return readDocument(Contents, page.slice(start + OPENING.length, end));
}
