import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import type { Deck } from '../../decks/deck.ts';
import { t } from '../../i18n/messages.ts';
import type { OpenDeck } from '../../storage/open-deck.ts';
import { announce } from '../../ui/announcer.ts';
import { carry } from '../../ui/input/carrying.ts';
import { onFiles } from '../../ui/input/files.ts';
import { placeOf, zoneAt } from '../../ui/input/gestures.ts';
import { filePicker } from '../../ui/widgets/form.ts';
import { button, iconButton } from '../../ui/widgets/icon.ts';
import { page, problem } from '../../ui/widgets/page.ts';
import { actions, panel, unsavedMark } from '../../ui/widgets/panel.ts';
import { titleField } from '../../ui/widgets/title-field.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { editorActions } from './actions.ts';
import { createAdder } from './adding.ts';
import { createDraft } from './draft.ts';
import { openFaceDialog } from './face-dialog.ts';
import { deckOptions } from './options.ts';
import { createRows } from './rows.ts';
import { createTray } from './tray.ts';
import './editor.css';

type EditorNeeds = Needs<
  'paint' | 'params' | 'root' | 'signal' | 'decks' | 'sound' | 'device' | 'readdress' | 'navigate'
>;

/** Opens a stored deck by `id`, a `copy` of any deck, or else a new one. */
export default async function editor(needs: EditorNeeds) {
  const { params, decks, paint } = needs;
  const [id, copy] = [params.get('id'), params.get('copy')];
  const template = copy && !id ? await decks.find(copy) : undefined;
  const open = id ? await decks.open(id) : await decks.create(newId());
  if (open && (id || !copy || template)) edit(open, template, needs);
  else paint(problem({ cause: 'no-deck', detail: id ?? copy ?? '' }));
}

function edit(open: OpenDeck, template: Deck | undefined, needs: EditorNeeds) {
  const { paint, params, root, signal, device, readdress, navigate } = needs;
  const draft = createDraft(open, template);
  const openFace = (face: number) => openFaceDialog(draft, face, needs);
  const rows = createRows(draft, openFace, root);
  const tray = createTray(repaint);
  const adder = createAdder(draft, device, repaint);
  const action = editorActions({ edit: draft.edit, art: tray.art, openFace });
  const carrying = carry(root, action, signal);
  let showsOptions = false;
  let addressed = params.get('id');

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
    await draft.store();
    navigate('setup', { deck: draft.deck().id });
  }

  /** A new deck gets its address with its first edit, and a fork gets another. */
  function showChange() {
    if (addressed !== draft.deck().id) readdress('editor', { id: (addressed = draft.deck().id) });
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
    const sections = [
      deckPanel(),
      tray.draw(tools()),
      panel([sizeText(), ' ', unsavedMark({ unsaved: open.isUnsaved() })], pairs),
    ];
    const playButton = when(size() > 0, () => button('play', t('action.play'), play, 'primary'));
    paint(page(t('title.editor'), sections, href('decks'), playButton));
    carrying.refresh();
  }

  root.addEventListener('scroll', updateRows, { signal, passive: true });
  addEventListener('resize', updateRows, { signal });
  open.watch(showChange, signal);
  addEventListener('focus', () => addressed && void open.sync(), { signal });
  onFiles(takeFiles, signal);
  repaint();
  updateRows();
}
