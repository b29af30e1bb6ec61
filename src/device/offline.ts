// All that concerns the offline copy, as one part that loads after the first screen.

export { drawShowable } from './showable.ts';
export { applyUpdate, keepOffline, watchCopy } from './updates.ts';
