import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { makeDeck, type Deck } from '../../decks/deck.ts';
import { newId } from '../../table/system.ts';
import { announce } from '../announcer.ts';
import { editorActions } from '../editor/actions.ts';
import { createAdder } from '../editor/adding.ts';
import { openDraft } from '../editor/draft.ts';
import { openFaceDialog } from '../editor/face-dialog.ts';
import { deckOptions } from '../editor/options.ts';
import { createRows } from '../editor/rows.ts';
import { titleField } from '../editor/title-field.ts';
import { createTray } from '../editor/tray.ts';
import { carry } from '../input/carrying.ts';
import { onFiles } from '../input/files.ts';
import { placeOf, zoneAt } from '../input/gestures.ts';
import { findDeck } from '../library.ts';
import { t } from '../messages.ts';
import type { Needs } from '../screen.ts';
import { filePicker } from '../widgets/form.ts';
import { button, iconButton } from '../widgets/icon.ts';
import { alert, page, problem } from '../widgets/page.ts';
import { actions, panel } from '../widgets/panel.ts';
import './editor.css';

type EditorNeeds = Needs<
  'paint' | 'params' | 'root' | 'signal' | 'decks' | 'report' | 'readdress' | 'navigate'
>;

/** Opens a stored deck by `id`, a `copy` of any deck, or else a new one. */
export default async function editor(needs: EditorNeeds) {
  const { params, decks, paint } = needs;
  const id = params.get('id');
  const copy = params.get('copy');
  if (!id && !copy) return edit(makeDeck({ id: newId(), title: '' }), needs);

  const deck = await (id ? decks.load(id) : findDeck(copy ?? '', decks));
  if (!deck) return paint(problem(t('problem.deck', { deck: id ?? copy ?? '' })));
  edit(id ? deck : { ...deck, id: newId() }, needs);
}

function edit(opened: Deck, needs: EditorNeeds) {
  const { paint, root, signal, navigate } = needs;
  const draft = openDraft(opened, repaint, needs);
  const openFace = (face: number) => openFaceDialog(draft, face, signal);
  const rows = createRows(draft, openFace, root);
  const tray = createTray(repaint);
  const adder = createAdder(draft, repaint);
  const action = editorActions({ edit: draft.edit, art: tray.art, openFace });
  const carrying = carry(root, action, signal);
  let showsOptions = false;
  let error: string | undefined;

  const size = () => draft.deck().pairs.length;
  const sizeText = () => t('count.pairs', { count: size() });
  const rename = (title: string) => draft.edit((deck) => ({ ...deck, title }), 'title');

  function updateRows() {
    if (rows.measure()) repaint();
  }

  function showLastRow() {
    root.scrollTo({ top: root.scrollHeight });
    updateRows();
  }

  function addBlank() {
    adder.addBlank();
    showLastRow();
    root.querySelector<HTMLElement>('.pair:last-child input')?.focus();
  }

  /** One file that is dropped or pasted on a side goes there. Otherwise each becomes a pair. */
  async function takeFiles(files: File[], target: EventTarget | null = null) {
    const zone = zoneAt(target);
    const isForSide = files.length === 1 && zone?.dataset.zone === 'face';
    const wentWell = await adder.addFiles(files, isForSide ? placeOf(zone).index : null);
    if (wentWell && !isForSide) showLastRow();
    else updateRows();
    void announce(sizeText());
  }

  async function play() {
    draft.edit((deck) => ({ ...deck })); // a copy that was never changed is not stored yet
    const deck = await draft.saved();
    if (deck) return navigate('setup', { deck });
    error = t('problem.not-stored');
    repaint();
  }

  function toggleOptions(event: Event) {
    showsOptions = (event.target as HTMLDetailsElement).open;
    repaint();
  }

  const deckPanel = () =>
    panel(
      null,
      titleField(draft.deck().title, rename),
      actions(
        filePicker('picture', t('editor.photos'), takeFiles, {
          accept: 'image/*,audio/*',
          multiple: true,
        }),
        button('add', t('editor.add'), addBlank),
      ),
      adder.status(),
      html`<details @toggle=${toggleOptions}>
        <summary>${t('editor.options')}</summary>
        ${when(showsOptions, () => deckOptions(draft))}
      </details>`,
    );

  const tools = () => [
    iconButton('undo', t('editor.undo'), draft.undo, !draft.canUndo()),
    iconButton('add', t('editor.add'), addBlank),
  ];

  function repaint() {
    const pairs = size() > 0 ? rows.draw() : html`<p>${t('editor.empty')}</p>`;
    const sections = [alert(error), deckPanel(), tray.draw(tools()), panel(sizeText(), pairs)];
    const playButton = when(size() > 0, () => button('play', t('action.play'), play, 'primary'));
    paint(page(t('title.editor'), sections, 'decks', playButton));
    carrying.refresh();
  }

  root.addEventListener('scroll', updateRows, { signal, passive: true });
  addEventListener('resize', updateRows, { signal });
  onFiles(takeFiles, signal);
  repaint();
  updateRows();
}
