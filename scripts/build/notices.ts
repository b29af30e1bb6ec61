import { readdir, readFile } from 'node:fs/promises';

const APACHE = `Noto Emoji, by Google Inc. and the Noto authors (github.com/googlefonts/noto-emoji),
as packaged by Iconify. Each icon is wrapped as an SVG picture and otherwise unchanged.
Noto Emoji, and zxing-cpp inside zxing-wasm, are under this licence:`;

async function licence(name: string): Promise<string> {
  const folder = `node_modules/${name}`;
  const file = (await readdir(folder)).find((entry) => /^licen[cs]e/i.test(entry));
  return file ? readFile(`${folder}/${file}`, 'utf8') : `See npmjs.com/package/${name}.`;
}

const RULE = `\n\n${'='.repeat(72)}\n\n`;

const section = async (name: string) => `${name}\n\n${await licence(name)}`;

/** Our licence, and those of the packages among a bundle's inputs. */
export async function codeNotices(inputs: string[]): Promise<string> {
  const bundled = inputs.flatMap(
    (path) => /(?<=^node_modules\/)(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  const sections = await Promise.all([...new Set(bundled.sort())].map(section));
  return [await readFile('LICENSE', 'utf8'), ...sections].join(RULE);
}

/** The credits and licences of all art, data and code that the site ships. */
export async function notices(inputs: string[]): Promise<string> {
  // Noto's package has no licence file. TypeScript's holds the same text, Apache 2.0.
  const apache = `${APACHE}\n\n${await licence('typescript')}`;
  const art = await Promise.all(['circle-flags', 'cldr-annotations-full'].map(section));
  return [await codeNotices(inputs), apache, ...art].join(RULE);
}
