// Runs first in the page, where it stands in for `import()`: a page opened from disk cannot use
// modules. Whenever a part fails to load, the window gets a `parterror` event.

/** What the file name of each part ends in. */
declare const SUFFIX: string;

type Part = string | number;
type Factory = (module: { exports: unknown }, require: (chunk: number) => unknown) => void;

const folder = `${document.documentElement.dataset.site ?? ''}parts/`;
const requests = new Map<Part, Promise<void>>();
const arrived = new Set<Part>();
const factories: Record<number, Factory | undefined> = {};
const modules: Record<number, unknown> = {};

/** The start-up script and each part call this with their chunks. None runs until it is needed. */
function define(part: Part, chunks: typeof factories) {
  arrived.add(part);
  Object.assign(factories, chunks);
}

function request(part: Part) {
  const src = `${folder}${part}${SUFFIX}`;
  const script = Object.assign(document.createElement('script'), { src });
  const arrival = new Promise<void>((resolve, reject) => {
    // A host may answer for a missing file with a page, which loads but defines nothing.
    script.onload = script.onerror = () => {
      if (arrived.has(part)) return resolve();
      requests.delete(part);
      dispatchEvent(new Event('parterror'));
      reject(new Error(`Could not load ${src}`));
    };
  });
  requests.set(part, arrival);
  document.head.append(script);
  return arrival;
}

function require(chunk: number) {
  if (!(chunk in modules)) {
    const module = { exports: {} };
    factories[chunk]?.(module, require);
    modules[chunk] = module.exports;
  }
  return modules[chunk];
}

/** Fetches the parts, all at once, then runs the chunks and answers with the last. */
async function load(parts: Part[], ...chunks: number[]) {
  await Promise.all(parts.map((part) => requests.get(part) ?? request(part)));
  return chunks.map(require).at(-1);
}

Object.assign(window, { flipside: { define, load } });

// Home's part can be on its way while the start-up script runs.
if (location.hash.length < 3) request('home').catch(() => null);

export {};
