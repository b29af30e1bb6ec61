import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { MAX_LABEL } from '../../common/schemas.ts';
import { hasNotation } from '../../decks/deck.ts';
import { deckOfHardOnes, type Markbook } from '../../homework/markbook.ts';
import type { Result } from '../../homework/result.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { date } from '../../i18n/formatting.ts';
import { t } from '../../i18n/messages.ts';
import { button, link } from '../../ui/widgets/button.ts';
import { loadNotation } from '../../ui/widgets/card-text.ts';
import { confirmDeletion } from '../../ui/widgets/confirm.ts';
import { menu } from '../../ui/widgets/form.ts';
import { errorAlert, page } from '../../ui/widgets/page.ts';
import { actions, panel, smallPrint } from '../../ui/widgets/panel.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { hardWords } from './hard-words.ts';
import { createInbox } from './inbox.ts';
import { marksAsCsv, marksTable } from './marks.ts';
import './class.css';

type ClassNeeds = Needs<
  'paint' | 'params' | 'signal' | 'readdress' | 'navigate' | 'device' | 'keep' | 'classroom'
>;

/** Takes in pupils' codes, and shows how the class did with one homework. */
export default async function classScreen(needs: ClassNeeds) {
  const { paint, params, signal, readdress, navigate, device, keep } = needs;
  const { markbooks } = await needs.classroom();
  const inbox = createInbox({ markbooks, load, repaint }, needs);
  let books: Markbook[] = [];
  let chosen = params.get('id');
  let failure: KnownFailure | null = null;

  /** Reads the markbooks afresh, and perhaps turns to another homework. */
  async function load(id = chosen) {
    books = await markbooks.list();
    if (books.some(({ homework }) => hasNotation(homework.deck))) await loadNotation();
    chosen = id;
    if (id) readdress('class', { id });
    repaint();
  }

  async function remove(question: string, act: () => Promise<KnownFailure | null>) {
    if (!(await confirmDeletion(question))) return;
    inbox.clear(); // or the next keystroke would bring it back
    failure = await act();
    await load();
  }

  async function makeDeck(book: Markbook) {
    const title = t('class.hard-deck', { title: book.homework.deck.title }).slice(0, MAX_LABEL);
    const deck = deckOfHardOnes(book, title, Date.now());
    const { decks } = await keep({ games: [], decks: [deck], media: {} });
    navigate('deck', { id: at(decks, 0).id });
  }

  function homeworkPanel(book: Markbook) {
    const { title } = book.homework.deck;
    const saveCsv = () => device.download(`${title}.csv`, marksAsCsv(book), 'text/csv');
    const removeResult = (result: Result) =>
      remove(t('class.confirm-result', { name: result.name }), () =>
        markbooks.removeResult(book, result),
      );
    const removeAll = () => remove(t('class.confirm', { title }), () => markbooks.remove(book));
    const hasResults = book.results.length > 0;
    return [
      panel(
        null,
        menu(t('title.homework'), {
          options: books,
          value: book,
          name: ({ homework, set }) => `${homework.deck.title} · ${date(set)}`,
          change: ({ homework }) => load(homework.id),
        }),
      ),
      when(hasResults, () => hardWords(book, () => makeDeck(book))),
      panel(
        null,
        hasResults ? marksTable(book, removeResult) : html`<p>${t('class.no-results')}</p>`,
        actions(
          when(hasResults, () => button('download', t('send.csv'), saveCsv)),
          button('bin', t('class.delete'), removeAll, 'danger'),
        ),
      ),
    ];
  }

  const noHomework = () =>
    panel(
      null,
      html`<p>${t('class.no-homework')}</p>`,
      actions(link('cards', t('title.decks'), href('decks'))),
    );

  function repaint() {
    const book = books.find(({ homework }) => homework.id === chosen) ?? books[0];
    const sections = [
      inbox.draw(),
      errorAlert(failure),
      book ? homeworkPanel(book) : noHomework(),
      smallPrint(t('class.no-proof')),
    ];
    paint(page(t('title.class'), sections, href('decks')));
  }

  // Codes may have been entered in another tab.
  addEventListener('focus', () => void load(), { signal });
  await load();
}
