// A browser may clear a site's storage when it runs short, and Safari does after a week's absence.

let hasAsked = false;

/** Asks the browser to keep our storage, once for each page. Firefox asks the user. */
export function askToKeepStorage() {
  if (!hasAsked && 'storage' in navigator) navigator.storage.persist().catch(() => null);
  hasAsked = true;
}

export const isStorageKept = async (): Promise<boolean> =>
  'storage' in navigator && navigator.storage.persisted().catch(() => false);
