import { spawnSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join, resolve } from 'node:path';
import { DomUtils, parseDocument } from 'htmlparser2';

const PETS = `#!/usr/bin/env node
/** All about pets. */
import * as v from 'valibot';

/** A place to sleep. */
export interface Basket {
  /** Across, in cm. */
  width: number;
  lining?: 'wool' | 'straw'; // none in summer
}
export const MAX_PETS = 3;

/** An animal at home. */
export const Pet = v.object({
  name: v.string(), // what it answers to
  home: v.object({
    floor: v.number(), // 0 is the ground
  }),
});
export type Pet = v.InferOutput<typeof Pet>;

export type Mood =
  | 'calm' // after a meal
  | 'wild';

/** Whether it can lie down. */
export const fits = ({ width }: Basket, pet: Pet, spare = 5) => width > pet.name.length + spare;

export function openKennel(pets: Pet[]) {
  /** Sends all of them home. */
  function empty() {
    pets.length = 0;
  }
  return {
    /** The first with that name. */
    find: async (name: string) => pets.find((pet) => pet.name === name),
    empty,
  };
}
export type Kennel = ReturnType<typeof openKennel>;

export const counter = () => ({ count: 0 });
`;

/** Runs JSDoc, with the project's own settings, on a source of one file. */
function build(source) {
  const cwd = mkdtempSync(join(tmpdir(), 'flipside-docs-'));
  const compilerOptions = { strict: true, module: 'preserve', lib: ['es2023'], types: [] };
  const files = {
    'tsconfig.json': JSON.stringify({ compilerOptions }),
    'docs/architecture.md': '# Pets',
    'src/home/pets.ts': source,
  };
  try {
    for (const [path, text] of Object.entries(files)) {
      mkdirSync(dirname(join(cwd, path)), { recursive: true });
      writeFileSync(join(cwd, path), text);
    }
    symlinkSync(resolve('node_modules'), join(cwd, 'node_modules'), 'junction');
    const command = [resolve('node_modules/jsdoc/jsdoc.js'), '-c', resolve('jsdoc.json')];
    const { status, stderr } = spawnSync(process.execPath, command, { cwd, encoding: 'utf8' });
    const page = status ? '' : readFileSync(join(cwd, 'reference/module-home_pets.html'), 'utf8');
    return { status, stderr, page };
  } finally {
    rmSync(cwd, { recursive: true });
  }
}

const textOf = (html) => DomUtils.textContent(parseDocument(html)).replace(/\s+/g, ' ').trim();

describe('The reference', () => {
  let page;
  beforeAll(() => {
    const built = build(PETS);
    if (built.status !== 0) throw new Error(built.stderr);
    page = built.page;
  });

  /** A value's id starts with `.`, and a type's with `~`. */
  const entry = (id) => page.split(/(?=<h[34])/).find((part) => part.includes(` id="${id}"`));
  const rows = (id) =>
    entry(id)
      .replace(/<thead>[^]*?<\/thead>/g, '')
      .split('<tr>')
      .slice(1)
      .map((row) => textOf(row.split('</tr>')[0]));

  it('describes a module by the comment at its top', () => {
    expect(textOf(page)).toContain('Module: home/pets All about pets.');
  });

  it('keeps the comment of an interface from the constant after it', () => {
    expect(textOf(entry('~Basket'))).toContain('A place to sleep.');
    expect(textOf(entry('.MAX_PETS'))).toBe(
      '(static, constant) MAX_PETS :3 Type: 3 Source: pets.ts, line 11',
    );
  });

  it('lists fields with the comments above and after them', () => {
    expect(rows('~Basket')).toEqual([
      'width number Across, in cm.',
      "lining 'wool' | 'straw' <optional> none in summer",
    ]);
    expect(textOf(entry('~Mood'))).toContain("'calm': after a meal");
  });

  it('tells a schema from the type of the same name', () => {
    expect(textOf(entry('.Pet'))).toContain('Schema<Pet>');
    expect(textOf(entry('~Pet'))).toContain('An animal at home.');
    expect(rows('~Pet')).toEqual([
      'name string what it answers to',
      'home object Properties',
      'floor number 0 is the ground',
    ]);
  });

  it('gives the parameters and the result of a function, and links to their types', () => {
    expect(textOf(entry('.fits'))).toContain('{boolean } Whether it can lie down.');
    expect(rows('.fits')).toEqual(['{ width } Basket', 'pet Pet', 'spare number <optional> 5']);
    expect(entry('.fits')).toContain('<a href="module-home_pets.html#~Pet">Pet</a>');
  });

  it('describes the members of what a factory returns', () => {
    expect(textOf(entry('.openKennel'))).toContain('Returns: Type Kennel');
    expect(rows('~Kennel')).toEqual([
      'find (name: string) => Promise<Pet | undefined> The first with that name.',
      'empty () => void Sends all of them home.',
    ]);
    expect(rows('~counterResult')).toEqual(['count number']);
  });

  it('fails on a source that does not compile', () => {
    const { status, stderr } = build('export const pet: Missing = 1;');
    expect(status).toBe(1);
    expect(stderr).toContain("Cannot find name 'Missing'");
  });
});
