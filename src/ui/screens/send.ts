import { when } from 'lit-html/directives/when.js';
import type { Deck } from '../../decks/deck.ts';
import { writeCsv } from '../../formats/csv-out.ts';
import { MAX_PACKET_BYTES, pack, toLinkText, type Packet } from '../../formats/packet.ts';
import { keepAwake } from '../../platform/device.ts';
import { download, reachable } from '../../platform/sharing.ts';
import { deckTitle } from '../library.ts';
import { t } from '../messages.ts';
import { mediaIn, saveFile } from '../parcels.ts';
import { href } from '../registry.ts';
import type { Needs } from '../screen.ts';
import { createCodes } from '../send/codes.ts';
import { button, link } from '../widgets/icon.ts';
import { alert, page, problem } from '../widgets/page.ts';
import { actions, panel, smallPrint } from '../widgets/panel.ts';
import { shareLink } from '../widgets/share-link.ts';

type SendNeeds = Needs<'paint' | 'params' | 'signal' | 'games' | 'decks' | 'settings'>;

/** The packet, if it is small enough for codes and links. Pictures and sounds never are. */
async function packed(contents: Packet) {
  if (mediaIn(contents).length > 0) return null;
  const bytes = await pack(contents);
  return bytes.length <= MAX_PACKET_BYTES ? bytes : null;
}

/** Passes a game or a deck to another device: by QR code, link or file. */
export default async function send({ paint, params, signal, games, decks, settings }: SendNeeds) {
  const gameId = params.get('game');
  const deckId = params.get('deck') ?? '';
  const game = gameId === null ? undefined : await games.load(gameId);
  const deck = await decks.load(game?.deck.id ?? deckId);
  const subject = game?.deck ?? deck;
  if (!subject) {
    const missing = gameId === null ? t('problem.deck', { deck: deckId }) : t('problem.game');
    return paint(problem(missing));
  }

  const title = deckTitle(subject);
  const contents = { games: game ? [game] : [], decks: deck ? [deck] : [] };
  let packet = await packed(contents);
  // A game holds its own cards, so it can travel without a deck that is too large.
  if (game) packet ??= await packed({ games: [game], decks: [] });
  const codes = packet && createCodes(packet, title, repaint, signal);
  const byLink = when(packet, linkTo);
  let error: string | undefined;

  function linkTo(bytes: Uint8Array) {
    const site = reachable(location.href) ?? reachable(settings.get().publicAddress);
    if (site) return shareLink(site + href('receive', { data: toLinkText(bytes) }));
    const toSettings = link('sliders', t('title.settings'), href('settings'));
    return [smallPrint(t('send.no-address')), actions(toSettings)];
  }

  async function saveAsFile() {
    error = await saveFile(title, contents);
    repaint();
  }

  const csvButton = (list: Deck) =>
    button('download', t('send.csv'), () => download(`${title}.csv`, writeCsv(list), 'text/csv'));

  const buttons = () =>
    actions(
      button('download', t('send.file'), saveAsFile, packet ? 'plain' : 'primary'),
      game
        ? link('play', t('home.continue'), href('game', { id: game.id }))
        : when(deck, csvButton),
    );

  function repaint() {
    const sections = [
      panel(null, codes ? codes() : alert(t('send.too-large'))),
      panel(null, byLink, buttons(), alert(error)),
    ];
    if (game) paint(page(t('game.hand-over'), sections));
    else paint(page(t('decks.share', { title }), sections, 'decks'));
  }

  repaint();
  keepAwake(signal);
}
