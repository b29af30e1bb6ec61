// Runs in the page, where it stands in for `import()`: a page opened from disk cannot use modules.
// Whenever a part fails to load, the window gets a `parterror` event.

type Part = string | number;
type Factory = (module: { exports: unknown }, require: (chunk: number) => unknown) => void;

/**
 * `modules` starts with the chunks of the first script. Any other runs after the chunk `base`, which
 * is in the part of that name. `suffix` ends the file name of each part.
 */
export function installLoader(modules: unknown[], base: number, suffix: string) {
  const factories: Factory[] = [];
  const arrived = new Set<Part>();
  const requests = new Map<Part, Promise<unknown>>();
  const folder = `${document.documentElement.dataset.site ?? ''}parts/`;

  function request(part: Part) {
    const src = `${folder}${part}${suffix}`;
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

  /** Fetches the parts that a chunk needs, all at once, and then runs it. */
  async function load(chunk: number, parts: Part[]) {
    await Promise.all(['base', ...parts].map((part) => requests.get(part) ?? request(part)));
    require(base);
    return require(chunk);
  }

  Object.assign(window, { flipside: { factories, arrived, load } });
}
