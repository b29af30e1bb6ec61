import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { isFailure } from '../../common/failure.ts';
import { fromBase64 } from '../../formats/base64.ts';
import { frameCollector, type Transfer } from '../../formats/qr-frames.ts';
import { expandShare } from '../../formats/share-data.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { t } from '../../i18n/messages.ts';
import type { Collection } from '../../storage/documents/collection.ts';
import { onFiles } from '../../ui/input/files.ts';
import { button, link } from '../../ui/widgets/button.ts';
import { createCamera, type Code } from '../../ui/widgets/camera.ts';
import { fields, filePicker } from '../../ui/widgets/form.ts';
import { errorAlert, page } from '../../ui/widgets/page.ts';
import { panel, progressBar } from '../../ui/widgets/panel.ts';
import { addressField } from '../../ui/widgets/text-field.ts';
import { routeOf } from '../routes.ts';
import type { Needs } from '../screen.ts';

type ReceiveNeeds = Needs<'paint' | 'params' | 'signal' | 'redirect' | 'files' | 'device' | 'keep'>;

interface Shown {
  filming?: boolean;
  progress?: Transfer;
  failure?: KnownFailure;
  room?: URL;
}

const roomLink = (room: URL) =>
  link('people', t('receive.join', { host: room.host }), room.href, 'primary');

const framesBar = ({ have, count }: Transfer) => progressBar(t('receive.progress'), have, count);

/** Takes in a game or deck from another device: by camera, link or file. */
export default async function receive(needs: ReceiveNeeds) {
  const { paint, params, signal, redirect, files, device, keep } = needs;
  const collect = frameCollector();
  const camera = createCamera(device, {
    started: () => show({ filming: true }),
    failed: (failure) => show({ filming: false, failure }),
    read: takeCode,
  });
  let shown: Shown = {};
  let storing = false;

  function show(changed: Shown) {
    shown = { ...shown, ...changed };
    repaint();
  }

  function goOnWith(kept: Collection | KnownFailure) {
    if (isFailure(kept)) return show({ failure: kept });
    const [game] = kept.games;
    const [deck] = kept.decks;
    if (kept.games.length > 1 || kept.decks.length > 1) redirect('home');
    else if (game) redirect('game', { id: game.id });
    else redirect('setup', deck && { deck: deck.id });
  }

  async function takePayload(bytes: Uint8Array<ArrayBuffer>) {
    storing = true;
    const payload = await expandShare(bytes);
    goOnWith(isFailure(payload) ? payload : await keep({ ...payload, media: {} }));
    storing = false;
  }

  async function takeFile([file]: File[]) {
    if (file) goOnWith(await files.open(file));
  }

  /** A deal or a deck opens here, with no network. A room has its own server, so gets a link. */
  function takeLink(text: string) {
    const address = /^https?:/i.test(text) && URL.canParse(text) ? new URL(text) : undefined;
    const route = routeOf(address?.hash ?? '');
    const data = route.params.get('data');
    if (route.id === 'new' || route.id === 'homework') redirect(route.id, route.params);
    else if (data !== null) void takePayload(fromBase64(data));
    else if (route.id === 'room') show({ room: address, failure: undefined });
    else show({ failure: { cause: 'not-ours' } });
  }

  function takeCode({ bytes, text }: Code) {
    if (storing) return;
    const progress = collect(bytes);
    if (!progress) return takeLink(text);
    show({ progress, failure: undefined });
    if (progress.payload) void takePayload(progress.payload);
  }

  const cameraPanel = () =>
    html`<section class="panel" ?hidden=${!shown.filming}>
      <p>${t('receive.how')}</p>
      ${camera.video} ${when(shown.progress, framesBar)}
      <p class="centred">${button('swap', t('receive.other-camera'), camera.turnRound)}</p>
    </section>`;

  const otherWays = () =>
    fields(
      filePicker('upload', t('receive.file'), takeFile),
      addressField(t('receive.link'), { value: '', change: takeLink }),
    );

  function repaint() {
    const { failure, room } = shown;
    const sections = [
      errorAlert(failure),
      when(room, roomLink),
      cameraPanel(),
      panel(null, otherWays()),
    ];
    paint(page(t('title.receive'), sections));
  }

  repaint();
  onFiles(takeFile, signal);
  const data = params.get('data');
  if (data === null) camera.start(signal);
  else await takePayload(fromBase64(data));
}
