import { openDialog } from '../../ui/widgets/dialog.ts';
import type { Draft } from './draft.ts';
import { keepingFocus } from './focus.ts';

/** A dialog that follows the draft. Its signal aborts when it is closed, or the editor is left. */
export function openDraftDialog(
  title: string,
  content: (close: () => void) => unknown,
  draft: Draft,
  screen: AbortSignal,
) {
  const dialog = openDialog(title, content);
  const closing = new AbortController();
  const signal = AbortSignal.any([screen, closing.signal]);
  const repaint = () => keepingFocus(dialog.repaint);
  void dialog.closed.then(() => closing.abort());
  draft.watch(repaint, signal);
  return { repaint, close: dialog.close, signal };
}
