import { uint8ArrayToBase64 } from 'uint8array-extras';

// The service worker. The build fills in each file's hash, in the order in which they are needed,
// how many of those files a game cannot start without, and a version made from them all.
declare const FILES: [path: string, integrity: string][];
declare const ESSENTIAL: number;
declare const VERSION: string;
declare const self: ServiceWorkerGlobalScope;

const { scope } = self.registration;
// Other sites, and other copies of this one, may share the origin.
const PREFIX = `flipside ${scope} `;
const CACHE = PREFIX + VERSION;
const AT_ONCE = 6;

/** Many hosts redirect index.html to its folder, and a page cannot open from a redirect. */
const plain = (address: string) => address.replace(/[?#].*/, '').replace(/\/index\.html$/, '/');

/** The stored page links to its script, since a browser keeps only such a one compiled. */
const storedAs = (url: string) => (plain(url) === scope ? `${scope}installed/` : plain(url));

const HASHES = new Map(
  FILES.map(([path, hash]) => [
    plain(scope + path.split('/').map(encodeURIComponent).join('/')),
    hash,
  ]),
);
const ALL = [...HASHES.keys()];
let filling: Promise<boolean> | undefined;

/** Fails for a file from another version. */
async function store(address: string) {
  const request = new Request(address, { integrity: HASHES.get(address), cache: 'no-cache' });
  await (await caches.open(CACHE)).add(request);
}

async function lacking(addresses: string[]): Promise<string[]> {
  const stored = new Set((await (await caches.open(CACHE)).keys()).map(({ url }) => url));
  return [...new Set(addresses)].filter((address) => HASHES.has(address) && !stored.has(address));
}

/** Answers whether all are stored. Those that are stay so, and the next try goes on from there. */
async function storeAll(addresses: string[]): Promise<boolean> {
  const queue = (await lacking(addresses)).values();
  const lanes = Array.from({ length: AT_ONCE }, async () => {
    for (const address of queue) await store(address);
  });
  return (await Promise.allSettled(lanes)).every(({ status }) => status === 'fulfilled');
}

const olderCaches = async () =>
  (await caches.keys()).filter((name) => name.startsWith(PREFIX) && name !== CACHE);

/** Takes over the files that an update leaves as they are. Their names may differ, their hashes not. */
async function inherit(name: string) {
  const [older, own] = await Promise.all([caches.open(name), caches.open(CACHE)]);
  const addresses = new Map([...HASHES].map(([address, hash]) => [hash, address]));
  for (const response of await older.matchAll()) {
    const digest = await crypto.subtle.digest('SHA-256', await response.clone().arrayBuffer());
    const address = addresses.get(`sha256-${uint8ArrayToBase64(new Uint8Array(digest))}`);
    if (address) await own.put(address, response);
  }
}

/** A first copy starts work as soon as it can. An update must be whole, or the old version stays. */
async function install() {
  for (const name of await olderCaches()) await inherit(name);
  const needed = self.registration.active ? ALL : ALL.slice(0, ESSENTIAL);
  if (!(await storeAll(needed))) throw new Error('Some files could not be fetched');
}

async function activate() {
  await Promise.all((await olderCaches()).map((name) => caches.delete(name)));
  await self.clients.claim();
}

async function answer(request: Request): Promise<Response> {
  const address = storedAs(request.url);
  const find = () => caches.match(address, { cacheName: CACHE, ignoreVary: true });
  return (await find()) ?? (await store(address).then(find, find)) ?? fetch(request);
}

/** Completes the copy, starting with the files that a page has used, and tells it how that went. */
async function fill(used: string[], page: Pick<Client, 'postMessage'> | null) {
  if ((await lacking(ALL)).length > 0) page?.postMessage('copying');
  filling ??= storeAll([...used, ...ALL]).finally(() => (filling = undefined));
  page?.postMessage((await filling) ? 'ready' : 'stalled');
}

/** A page asks for this between games. Another page may be in the middle of one. */
async function takeOverIfAlone() {
  const pages = await self.clients.matchAll({ includeUncontrolled: true });
  const ours = pages.filter(({ url }) => url.startsWith(scope));
  if (ours.length === 1) await self.skipWaiting();
}

self.addEventListener('install', (event) => event.waitUntil(install()));
self.addEventListener('activate', (event) => event.waitUntil(activate()));
self.addEventListener('message', (event) => {
  const wish = event.data as 'take over' | string[];
  event.waitUntil(wish === 'take over' ? takeOverIfAlone() : fill(wish, event.source));
});
self.addEventListener('fetch', (event) => {
  const { method, url } = event.request;
  if (method === 'GET' && HASHES.has(storedAs(url))) event.respondWith(answer(event.request));
});
