import { once } from 'node:events';
import { existsSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { extname, join } from 'node:path';
import { gzipSync } from 'node:zlib';

const TYPES = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
  '.json': 'application/json',
};

/** A plain static host on loopback, under a sub-path. `changed` overrides files; `null` hides one. */
export async function serveSite(folder = 'dist') {
  const site = { requests: [], changed: {}, offline: false };
  const packed = new Map();
  const server = createServer(({ url }, response) => {
    const path = decodeURIComponent(url)
      .replace(/^\/games\/memory\/|\?.*/g, '')
      .replace(/(?<=^|\/)$/, 'index.html');
    site.requests.push(path);
    if (site.offline) return response.destroy();
    const file = join(folder, path);
    const content =
      path in site.changed ? site.changed[path] : existsSync(file) ? readFileSync(file) : null;
    if (content === null) return response.writeHead(404).end();
    if (path in site.changed || !packed.has(path)) packed.set(path, gzipSync(content));
    const headers = {
      'content-type': TYPES[extname(path)] ?? 'text/plain',
      'content-encoding': 'gzip',
      'cache-control': 'no-store',
    };
    response.writeHead(200, headers).end(packed.get(path));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const close = () => server.close().closeAllConnections();
  return Object.assign(site, {
    url: `http://127.0.0.1:${server.address().port}/games/memory/`,
    close,
  });
}
