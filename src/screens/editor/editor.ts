import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import type { Deck } from '../../decks/deck.ts';
import type { Face } from '../../game/face.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { OpenDeck } from '../../storage/open-deck.ts';
import { announce } from '../../ui/announcer.ts';
import { carry } from '../../ui/input/carrying.ts';
import { onFiles } from '../../ui/input/files.ts';
import { placeOf, zoneAt } from '../../ui/input/gestures.ts';
import { button, iconButton } from '../../ui/widgets/button.ts';
import { filePicker } from '../../ui/widgets/form.ts';
import { errorAlert, page, problem } from '../../ui/widgets/page.ts';
import { actions, panel, unsavedMark } from '../../ui/widgets/panel.ts';
import { titleField } from '../../ui/widgets/title-field.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { editorActions } from './actions.ts';
import { createAdder } from './adding.ts';
import { askForDeck } from './combine-dialog.ts';
import { createDraft } from './draft.ts';
import { openFaceDialog } from './face-dialog.ts';
import { keepingFocus } from './focus.ts';
import { illustrate, lacksPicture } from './illustrating.ts';
import { createListening } from './listening.ts';
import { SOUND_FILES } from './media-file.ts';
import { deckOptions } from './options.ts';
import { createPairList } from './pair-list.ts';
import { createTray } from './tray.ts';
import { listenForUndo } from './undo-keys.ts';
import './dialogs.css';
import './editor.css';
import './pairs.css';

type EditorNeeds = Needs<
  'paint' | 'params' | 'root' | 'signal' | 'decks' | 'sound' | 'device' | 'readdress' | 'navigate'
>;

/** Opens a stored deck by `id`, a `copy` of any deck, or else a new one. */
export default async function editor(needs: EditorNeeds) {
  const { params, decks, paint } = needs;
  const [id, copy] = [params.get('id'), params.get('copy')];
  const template = copy && !id ? await decks.find(copy) : undefined;
  const open = id ? await decks.open(id) : await decks.create(newId());
  if (open && (id || !copy || template)) showEditor(open, template, needs);
  else paint(problem({ cause: 'no-deck', detail: id ?? copy ?? '' }));
}

function showEditor(open: OpenDeck, template: Deck | undefined, needs: EditorNeeds) {
  const { paint, params, root, signal, device, sound, readdress, navigate } = needs;
  const draft = createDraft(open, template);
  const listen = createListening(sound, signal);
  const openFace = (face: number) => openFaceDialog(draft, face, listen, needs);
  const list = createPairList(draft, { openFace, listen: listenInRow, repaint }, root);
  const tray = createTray(repaint);
  const adder = createAdder(draft, device, repaint);
  const action = editorActions({ edit: draft.edit, art: tray.art, openFace });
  const carrying = carry(root, action, signal);
  let showsOptions = false;
  let isAsking = false;
  let unheard: KnownFailure | undefined;
  let addressed = params.get('id');

  const size = () => draft.deck().pairs.length;
  const rename = (title: string) => draft.edit((deck) => ({ ...deck, title }), 'title');

  function showEnd() {
    root.scrollTo({ top: root.scrollHeight });
    updateRows();
    void announce(t('count.pairs', { count: size() }));
  }

  function addBlank() {
    if (!adder.addBlank()) return;
    showEnd();
    root.querySelector<HTMLElement>('.pair:last-child textarea')?.focus();
  }

  async function addDeck() {
    const other = await askForDeck(draft.deck(), needs);
    if (other && adder.addDeck(other)) showEnd();
  }

  /** One file that is dropped or pasted on a side goes there. Otherwise each becomes a pair. */
  async function takeFiles(files: File[], target: EventTarget | null = null) {
    const zone = zoneAt(target);
    const isForSide = files.length === 1 && zone?.dataset.zone === 'face';
    const wentWell = await adder.addFiles(files, isForSide ? placeOf(zone).index : null);
    // Whoever has begun to write captions meanwhile is not to be scrolled away from them.
    if (wentWell && !isForSide && !root.querySelector('.pair:focus-within')) showEnd();
  }

  /** A dialog that takes a moment to open must not open twice for a double tap. */
  const singly = (ask: () => Promise<void>) => async () => {
    if (isAsking) return;
    isAsking = true;
    await ask().finally(() => (isAsking = false));
  };

  async function listenInRow(face: Face) {
    unheard = await listen(face);
    repaint();
  }

  const leaveFor = (screen: 'setup' | 'send') => async () => {
    await adder.finished();
    await draft.store();
    navigate(screen, { deck: draft.deck().id });
  };

  /** A new deck gets its address with its first edit, and a fork gets another. */
  function showChange() {
    if (addressed !== draft.deck().id) readdress('editor', { id: (addressed = draft.deck().id) });
    unheard = undefined;
    repaint();
  }

  function showScroll() {
    if (!unheard) return updateRows();
    unheard = undefined;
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
          accept: `image/*,${SOUND_FILES}`,
          multiple: true,
        }),
        button('add', t('editor.add'), addBlank),
        when(draft.deck().pairs.some(lacksPicture), () =>
          button(
            'wand',
            t('editor.illustrate'),
            singly(() => illustrate(draft, signal)),
          ),
        ),
        button('cards', t('editor.combine'), singly(addDeck)),
      ),
      adder.status(),
      html`<details @toggle=${toggleOptions}>
        <summary>${t('editor.options')}</summary>
        ${when(showsOptions, () => deckOptions(draft, sound))}
      </details>`,
    );

  const tools = () => [
    iconButton('undo', t('editor.undo'), draft.undo, !draft.canUndo()),
    iconButton('add', t('editor.add'), addBlank),
  ];

  const exitButtons = () => [
    iconButton('link', t('title.send'), leaveFor('send')),
    button('play', t('action.play'), leaveFor('setup'), 'primary'),
  ];

  function draw() {
    const sections = [
      deckPanel(),
      tray.draw(tools()),
      list.draw(unsavedMark({ unsaved: open.isUnsaved() })),
      errorAlert(unheard),
    ];
    keepingFocus(() =>
      paint(page(t('title.editor'), sections, href('decks'), when(size() > 0, exitButtons))),
    );
    carrying.refresh();
  }

  function updateRows() {
    if (list.measure()) draw();
  }

  function repaint() {
    draw();
    updateRows();
  }

  root.addEventListener('scroll', showScroll, { signal, passive: true });
  addEventListener('resize', updateRows, { signal });
  open.watch(showChange, signal);
  addEventListener('focus', () => addressed && void open.sync(), { signal });
  listenForUndo(draft, signal);
  onFiles(takeFiles, signal);
  repaint();
}
