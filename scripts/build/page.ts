import { readFile } from 'node:fs/promises';
import { integrity } from './files.ts';

/** The top-level page, for a site of its own. */
export const linkedPage = async (): Promise<string> =>
  (await readFile('index.html', 'utf8'))
    .replace(' data-site="dist/"', '')
    .replace(/<p class="unbuilt">.*?<\/p>/s, '')
    .replace('</head>', '<link rel="manifest" href="manifest.json" /></head>')
    .replaceAll('="dist/', '="');

/** The same with its scripts inside, which saves a first visit a round trip. */
export function inlined(page: string, scripts: string[]): string {
  const hashes = scripts.map((script) => `'${integrity(script)}'`);
  const elements = scripts.map((script) => `<script>${script}</script>`);
  return page
    .replace("script-src 'self'", `$& ${hashes.join(' ')}`)
    .replace('<script src="app.js"></script>', () => elements.join(''));
}
