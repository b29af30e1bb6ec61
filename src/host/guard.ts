import type { IncomingMessage } from 'node:http';
import { isIP } from 'node:net';

/** What the policy in the page's own meta tag cannot say. Only `framers` may frame the page. */
export const headersFor = (framers: string[]) =>
  new Map([
    ['content-security-policy', `frame-ancestors ${framers.join(' ') || "'none'"}`],
    ['cross-origin-opener-policy', 'same-origin'],
    ['cross-origin-resource-policy', 'same-origin'],
    ['permissions-policy', 'camera=(self), microphone=(self), geolocation=()'],
    ['referrer-policy', 'same-origin'],
    ['x-content-type-options', 'nosniff'],
  ]);

/**
 * Whether a request is meant for this server and, if a page made it, comes from one of ours.
 * Another site can point its own name at this machine (DNS rebinding), so unknown names are
 * refused. It cannot do that with `localhost` or a bare IP address.
 */
export function isTrusted({ headers }: IncomingMessage, proxy: URL | undefined): boolean {
  const { host = '', origin } = headers;
  const name = host.replace(/:\d+$/, '').replace(/^\[(.*)\]$/, '$1');
  const direct = name === 'localhost' || isIP(name) !== 0;
  if (!direct && name !== proxy?.hostname) return false;
  return (
    origin === undefined || origin === proxy?.origin || (direct && origin === `http://${host}`)
  );
}
