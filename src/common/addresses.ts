const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** Chromium parses even a host with spaces in it. */
const HOST = /^([\w.-]+|\[.+\])$/;

/** The address without its hash, if another device could open it. */
export function reachable(address: string): string | null {
  if (!URL.canParse(address)) return null;
  const { protocol, hostname, origin, pathname } = new URL(address);
  const isOnline = /^https?:$/.test(protocol) && HOST.test(hostname) && !LOOPBACK.test(hostname);
  return isOnline ? origin + pathname : null;
}

/** The same for what someone typed. Without its scheme, only a name with a dot in it is one. */
export const typedAddress = (typed: string): string | null =>
  reachable(/^[^\s/:@]+\.[^\s/:@.]+(:\d+)?($|\/)/.test(typed) ? `https://${typed}` : typed);

/** Where links for other devices lead: to this page if they can open it, or else to the one given. */
export const publicSite = (otherwise: string): string | null =>
  reachable(location.href) ?? reachable(otherwise);

export const fromDisk = (): boolean => location.protocol === 'file:';
