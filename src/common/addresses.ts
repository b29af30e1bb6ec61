const LOOPBACK = /^((.+\.)?localhost|127(\.\d+){3}|0\.0\.0\.0|\[::1\])$/;

/** The address without its hash, if another device could open it. */
export function reachable(address: string): string | null {
  if (!URL.canParse(address)) return null;
  const { protocol, hostname, origin, pathname } = new URL(address);
  return /^https?:$/.test(protocol) && !LOOPBACK.test(hostname) ? origin + pathname : null;
}

export const fromDisk = (): boolean => location.protocol === 'file:';
