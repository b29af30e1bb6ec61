import { keyed } from 'lit-html/directives/keyed.js';
import { t } from '../../i18n/messages.ts';
import type { ListedDeck } from '../../storage/decks.ts';
import { onFiles } from '../../ui/input/files.ts';
import { page } from '../../ui/widgets/page.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { createList, type ListNeeds } from './list.ts';
import { sourcePanel, type Source } from './source.ts';
import './import.css';

type ImportNeeds = Needs<'paint' | 'signal'> & ListNeeds;

/** A paste or a file, previewed at once. Nothing is stored until it is asked for. */
export default function importScreen(needs: ImportNeeds) {
  const { paint, signal, decks } = needs;
  let own: ListedDeck[] = [];
  let source: Source = '';
  let list = createList(needs, repaint);

  /** Each list starts afresh: no correction, name or deck to update carries over. */
  function start(next: Source) {
    list.stop();
    list = createList(needs, repaint);
    edit(next);
  }

  function edit(next: Source) {
    source = next;
    list.read(source);
  }

  function repaint() {
    const sections = [sourcePanel(source, { start, edit }), keyed(list, list.draw(own))];
    paint(page(t('title.import'), sections, href('decks')));
  }

  onFiles(([file]) => file && start(file), signal);
  signal.addEventListener('abort', () => list.stop());
  repaint();
  void decks.list().then((listed) => {
    own = listed;
    repaint();
  });
}
