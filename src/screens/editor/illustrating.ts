import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { newId } from '../../common/id.ts';
import type { Pair } from '../../decks/deck.ts';
import { setPictures, setSide } from '../../decks/editing.ts';
import { suggest, type Suggestion } from '../../decks/pictures/suggest.ts';
import { faceKey } from '../../game/face.ts';
import { languageName } from '../../i18n/deck-names.ts';
import { list } from '../../i18n/formatting.ts';
import { number, t } from '../../i18n/messages.ts';
import { button } from '../../ui/widgets/button.ts';
import { cardText } from '../../ui/widgets/card-text.ts';
import { fields, menu } from '../../ui/widgets/form.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { pairName } from '../../ui/widgets/pair-cards.ts';
import { actions, smallPrint } from '../../ui/widgets/panel.ts';
import { dictionariesFor } from './dictionaries.ts';
import { openDraftDialog } from './draft-dialog.ts';
import type { Draft } from './draft.ts';
import { languageMenu } from './fields.ts';
import { pictureChoice } from './picture-choice.ts';

const LISTED = 30;

const pictureOf = (pair?: Pair) => pair?.faces[0].picture ?? pair?.faces[1].picture;

export const lacksPicture = (pair: Pair): boolean =>
  !pictureOf(pair) && pair.faces.some(({ text }) => text?.trim());

/** Places the pictures that are sure to fit, and shows them and the doubtful ones for review. */
export async function illustrate(draft: Draft, signal: AbortSignal) {
  let dictionaries = await dictionariesFor(draft.deck());
  if (signal.aborted) return;
  const bare = draft.deck().pairs.filter(lacksPicture);
  const run = newId();
  const lists = { doubtful: longList(LISTED, repaint), sure: longList(LISTED, repaint) };
  const ownChoices = new Map<string, string>(); // by pair; they outlast a change of language
  let suggestions = suggest(bare, dictionaries.sides);
  let side = 0;
  const isFruitless = suggestions.every(({ pictures }) => pictures.length === 0);

  /** A blank side gets the picture. Else only one side does, since two would give the match away. */
  function picturesFor({
    pair,
    pictures: [best = ''],
    isSure,
  }: Suggestion): [string, [string, string]] {
    const picture = ownChoices.get(pair.id) ?? (isSure ? best : '');
    const blank = pair.faces.findIndex((face) => !faceKey(face));
    return [pair.id, (blank < 0 ? side : blank) ? ['', picture] : [picture, '']];
  }

  const place = (some: Suggestion[]) =>
    draft.edit(setPictures(new Map(some.map(picturesFor))), run);

  function moveTo(chosen: number) {
    side = chosen;
    place(suggestions);
  }

  async function setLanguage(of: number, lang: string) {
    draft.edit(setSide(of, { lang }), run);
    dictionaries = await dictionariesFor(draft.deck());
    suggestions = suggest(bare, dictionaries.sides);
    place(suggestions);
  }

  function row(suggestion: Suggestion, chosen: string | undefined) {
    const { pair, pictures } = suggestion;
    const words = [...new Set(pair.faces.flatMap(({ text }) => text ?? []))];
    function choose(picture: string) {
      ownChoices.set(pair.id, picture);
      place([suggestion]);
    }
    return html`<li>
      <span>${words.map((text) => html`<bdi>${cardText(text)}</bdi>`)}</span>
      ${pictureChoice(words.join(', '), { pictures, chosen, names: dictionaries.names, choose })}
    </li>`;
  }

  /** They begin open if nothing was found, since a wrong language is the likeliest reason. */
  const options = () =>
    html`<details ?open=${isFruitless}>
      <summary>${dictionaries.languages.map(languageName).join(' – ')}</summary>
      ${fields(
        dictionaries.languages.map((lang, of) =>
          languageMenu(of, lang, (tag) => setLanguage(of, tag)),
        ),
        menu(t('editor.picture-side'), {
          options: [0, 1],
          value: side,
          name: (each) => t(each ? 'side.second' : 'side.first'),
          change: moveTo,
        }),
      )}
    </details>`;

  function content(close: () => void) {
    const now = new Map(draft.deck().pairs.map((pair) => [pair.id, pictureOf(pair)]));
    const offered = suggestions.filter(({ pictures }) => pictures.length > 0);
    const missed = suggestions.filter(({ pictures }) => pictures.length === 0);
    const placed = bare.filter(({ id }) => now.get(id)).length;
    const rows = (some: Suggestion[]) =>
      html`<ul class="suggestions">
        ${some.map((each) => row(each, now.get(each.pair.id)))}
      </ul>`;
    const section = (kind: keyof typeof lists) => {
      const all = offered.filter(({ isSure }) => isSure === (kind === 'sure'));
      return when(all.length > 0, () => [
        html`<h3>${t(`editor.${kind}`)}</h3>`,
        lists[kind](all, rows),
      ]);
    };
    return [
      html`<p role="status">
        ${t('editor.placed', { placed: number(placed), all: number(bare.length) })}
      </p>`,
      options(),
      section('doubtful'),
      section('sure'),
      when(missed.length > 0, () => [
        smallPrint(t('editor.unmatched', { number: missed.length })),
        smallPrint(list(missed.slice(0, LISTED).map(({ pair }) => pairName(pair)))),
      ]),
      actions(button('next', t('editor.done'), close, 'primary')),
    ];
  }

  function repaint() {
    dialog.repaint();
  }

  const sure = suggestions.filter(({ isSure }) => isSure);
  if (sure.length > 0) place(sure);
  const dialog = openDraftDialog(t('editor.illustrate'), content, draft, signal);
}
