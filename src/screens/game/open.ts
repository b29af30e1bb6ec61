import { showDrags } from '../../ui/input/ghost.ts';
import '../../ui/input/carrying.css';
import './open.css';

/** What a board of open cards needs besides its rules: the look of a choice, and of a drag. */
export function dressOpenBoard(root: HTMLElement, signal: AbortSignal) {
  showDrags(root, { lifted: () => undefined, released: () => undefined }, signal);
}
