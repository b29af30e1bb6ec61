import { html } from 'lit-html';
import { live } from 'lit-html/directives/live.js';
import { when } from 'lit-html/directives/when.js';
import { isFailure } from '../../common/failure.ts';
import { createQueue } from '../../common/queue.ts';
import { errorText, type KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { Markbooks } from '../../storage/markbooks.ts';
import { button } from '../../ui/widgets/button.ts';
import { createCamera } from '../../ui/widgets/camera.ts';
import { filePicker, labelled, withField } from '../../ui/widgets/form.ts';
import { actions, panel } from '../../ui/widgets/panel.ts';
import type { Needs } from '../screen.ts';
import { takeCodes, takeHomeworkFile } from './taking.ts';

interface InboxParts {
  markbooks: Markbooks;
  load: (homework?: string) => Promise<void>;
  repaint: () => void;
}

/** The ways in which codes arrive: in pasted text, and in front of the camera. */
export function createInbox(
  { markbooks, load, repaint }: InboxParts,
  { device, signal }: Needs<'device' | 'signal'>,
) {
  const enqueue = createQueue();
  let text = '';
  let news = '';
  let failures: KnownFailure[] = [];
  let filming: AbortController | undefined;
  let lastScanned = '';

  const camera = createCamera(device, {
    started: repaint,
    failed() {
      stopFilming();
      tell('', [{ cause: 'no-camera' }]);
    },
    read({ text: code }) {
      // A code stays in the picture for many frames.
      if (code !== lastScanned) void enqueue(() => scan((lastScanned = code)));
    },
  });

  function tell(latest: string, wrong: KnownFailure[]) {
    [news, failures] = [latest, wrong];
    repaint();
  }

  async function read() {
    const { results, failures: wrong } = await takeCodes(text, markbooks);
    tell(results.length > 0 ? t('class.read', { number: results.length }) : '', wrong);
    if (results.length > 0) await load(results.at(-1)?.homework);
  }

  async function scan(code: string) {
    const {
      results: [result],
      failures: wrong,
    } = await takeCodes(code, markbooks);
    tell(result ? t('class.scanned', { name: result.name }) : '', wrong);
    if (result) await load(result.homework);
  }

  /** Only the latest text is read, however fast it is typed. */
  function type(typed: string) {
    text = typed;
    void enqueue(() => (typed === text ? read() : undefined));
  }

  /** Codes that were foreign may now be understood. */
  async function openFile(file: File) {
    const homework = await takeHomeworkFile(file, markbooks);
    if (isFailure(homework)) return tell('', [homework]);
    lastScanned = '';
    await load(homework.id);
    await read();
  }

  function startFilming() {
    [filming, lastScanned] = [new AbortController(), ''];
    camera.start(AbortSignal.any([signal, filming.signal]));
    tell('', []);
  }

  function stopFilming() {
    filming?.abort();
    filming = undefined;
    repaint();
  }

  const codesField = () =>
    html`<textarea
      rows="3"
      dir="auto"
      spellcheck="false"
      autocomplete="off"
      .value=${live(text)}
      @input=${withField((field) => type(field.value))}
    ></textarea>`;

  const complaints = () =>
    html`<div class="alert complaints" role="alert" tabindex="0">
      ${[...new Set(failures.map(errorText))].map((line) => html`<p>${line}</p>`)}
    </div>`;

  const openFiles = (files: File[]) => files.map((file) => enqueue(() => openFile(file)));

  return {
    clear() {
      text = '';
      tell('', []);
    },

    draw: () =>
      panel(
        null,
        labelled(t('class.paste'), codesField()),
        filming && camera.video,
        when(failures.length > 0, complaints),
        actions(
          filming
            ? button('stop', t('class.stop'), stopFilming)
            : button('scan', t('class.scan'), startFilming),
          filming
            ? button('swap', t('receive.other-camera'), camera.turnRound)
            : filePicker('upload', t('class.open'), openFiles, { accept: '.html,.htm' }),
          html`<b role="status">${news}</b>`,
        ),
      ),
  };
}
