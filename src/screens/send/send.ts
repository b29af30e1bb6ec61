import { when } from 'lit-html/directives/when.js';
import { publicSite } from '../../common/addresses.ts';
import type { Deck } from '../../decks/deck.ts';
import { countLosses } from '../../decks/losses.ts';
import { toLinkText } from '../../formats/base64.ts';
import { CSV_LOSSES, writeCsv } from '../../formats/csv-out.ts';
import { compressShare, MAX_SHARE_BYTES } from '../../formats/share-data.ts';
import { deckTitle } from '../../i18n/deck-names.ts';
import type { KnownFailure } from '../../i18n/errors.ts';
import { number, t } from '../../i18n/messages.ts';
import { mediaIn, type Documents } from '../../storage/documents/collection.ts';
import { button, link } from '../../ui/widgets/button.ts';
import { createCopyButton } from '../../ui/widgets/copy-button.ts';
import { toggle } from '../../ui/widgets/form.ts';
import { alert, errorAlert, page, problem } from '../../ui/widgets/page.ts';
import { actions, panel, smallPrint } from '../../ui/widgets/panel.ts';
import { shareLink } from '../../ui/widgets/share-link.ts';
import { href } from '../routes.ts';
import type { Needs } from '../screen.ts';
import { createCodes } from './codes.ts';

type SendNeeds = Needs<
  'paint' | 'params' | 'signal' | 'games' | 'decks' | 'settings' | 'files' | 'device'
>;

/** The payload, if it is small enough for codes and links. Pictures and sounds never are. */
async function packed(contents: Documents) {
  if (mediaIn(contents).length > 0) return null;
  const bytes = await compressShare(contents);
  return bytes.length <= MAX_SHARE_BYTES ? bytes : null;
}

/** Passes a game or a deck to another device: by QR code, link or file. */
export default async function send(needs: SendNeeds) {
  const { paint, params, signal, games, decks, settings, files, device } = needs;
  const gameId = params.get('game');
  const deckId = params.get('deck') ?? '';
  const game = gameId === null ? undefined : await games.load(gameId);
  const deck = await decks.load(game?.deck.id ?? deckId);
  const subject = game?.deck ?? deck;
  if (!subject) {
    return paint(
      problem(gameId === null ? { cause: 'no-deck', detail: deckId } : { cause: 'no-game' }),
    );
  }

  const title = deckTitle(subject);
  const copyButton = createCopyButton(repaint);
  let sendsDeck = !game; // a game holds the cards that it needs
  let offer: { codes: () => unknown; data: string } | undefined;
  let offering = new AbortController();
  let failures: KnownFailure[] = [];

  const contents = () => ({ games: game ? [game] : [], decks: deck && sendsDeck ? [deck] : [] });

  async function makeOffer() {
    offering.abort();
    offering = new AbortController();
    const untilChanged = AbortSignal.any([signal, offering.signal]);
    const payload = await packed(contents());
    if (untilChanged.aborted) return;
    offer = payload
      ? { codes: createCodes(payload, title, repaint, untilChanged), data: toLinkText(payload) }
      : undefined;
    repaint();
  }

  function deckToggle({ pairs }: Deck) {
    const size = t('count.pairs', { count: pairs.length });
    return toggle(t('send.whole-deck', { size }), sendsDeck, (isOn) => {
      sendsDeck = isOn;
      void makeOffer();
    });
  }

  function linkTo({ data }: { data: string }) {
    const site = publicSite(settings.get().publicAddress);
    if (site) return shareLink(site + href('receive', { data }), copyButton);
    const toSettings = link('sliders', t('title.settings'), href('settings'));
    return [smallPrint(t('error.no-address')), actions(toSettings)];
  }

  async function saveAsFile() {
    failures = await files.save(title, contents());
    repaint();
  }

  function saveAsCsv(list: Deck) {
    void device.download(`${title}.csv`, writeCsv(list), 'text/csv');
    failures = countLosses(list.pairs, CSV_LOSSES, number);
    repaint();
  }

  /** A list needs at least one row with two sides. */
  const csvButton = (list: Deck) =>
    when(
      list.pairs.some(({ faces }) => faces.every(({ text }) => text)),
      () => button('download', t('send.csv'), () => saveAsCsv(list)),
    );

  const buttons = () =>
    actions(
      button('download', t('send.file'), saveAsFile, offer ? 'plain' : 'primary'),
      game
        ? link('play', t('home.continue'), href('game', { id: game.id }))
        : when(deck, csvButton),
    );

  function repaint() {
    const sections = [
      game && deck && panel(null, deckToggle(deck)),
      panel(null, offer ? offer.codes() : alert(t('send.too-large'))),
      panel(null, when(offer, linkTo), buttons(), failures.map(errorAlert)),
    ];
    if (game) paint(page(t('game.hand-over'), sections));
    else paint(page(t('decks.share', { title }), sections, href('decks')));
  }

  await makeOffer();
  device.keepAwake(signal);
}
