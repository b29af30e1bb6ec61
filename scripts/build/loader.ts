// Runs in the page, where it stands in for `import()`: a page opened from disk cannot use modules.
// Whenever a part fails to load, the window gets a `parterror` event.

type Factory = (module: { exports: unknown }, require: (name: string) => unknown) => void;

/** `modules` starts with those that are part of the start-up script. Every part needs `base`. */
export function installLoader(modules: Record<string, unknown>, base: string) {
  const factories: Record<string, Factory> = {};
  const requests = new Map<string, Promise<unknown>>();
  const folder = `${document.documentElement.dataset.site ?? ''}parts/`;

  function request(name: string) {
    const script = Object.assign(document.createElement('script'), { src: folder + name });
    const arrival = new Promise<void>((resolve, reject) => {
      // A host may answer for a missing file with a page, which loads but defines nothing.
      script.onload = script.onerror = () => {
        if (name in factories) return resolve();
        requests.delete(name);
        dispatchEvent(new Event('parterror'));
        reject(new Error(`Could not load ${name}`));
      };
    });
    requests.set(name, arrival);
    document.head.append(script);
    return arrival;
  }

  function require(name: string) {
    if (!(name in modules)) {
      const module = { exports: {} };
      factories[name]?.(module, require);
      modules[name] = module.exports;
    }
    return modules[name];
  }

  /** Fetches a part and all that it needs at once, then runs it. */
  async function load(name: string, ...needs: string[]) {
    await Promise.all([base, name, ...needs].map((part) => requests.get(part) ?? request(part)));
    require(base);
    return require(name);
  }

  Object.assign(window, { flipside: { factories, load } });
}
