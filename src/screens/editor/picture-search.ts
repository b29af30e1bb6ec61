import { html } from 'lit-html';
import { when } from 'lit-html/directives/when.js';
import { at } from '../../common/list.ts';
import { stemOf } from '../../decks/built-in.ts';
import type { Deck } from '../../decks/deck.ts';
import { searchAll } from '../../decks/pictures/dictionary.ts';
import { isArt, type Face } from '../../game/face.ts';
import { t, translatedName } from '../../i18n/messages.ts';
import { longList } from '../../ui/widgets/long-list.ts';
import { dictionariesFor, type Dictionaries } from './dictionaries.ts';
import { searchField } from './fields.ts';
import { pictureChoice } from './picture-choice.ts';

const SHOWN = 10;

/** What is worth searching for: a few words, and neither a sentence nor a formula. */
const WORDS = /^[^$\\^]{1,30}$/;

/** A search of the library for one side. Until something is typed, it looks for the pair's own word. */
export function createPictureSearch(
  deck: Deck,
  side: number,
  edit: (fields: Face) => void,
  repaint: () => void,
) {
  const someOf = longList(SHOWN, repaint);
  let dictionaries: Dictionaries | undefined;
  let typed: string | undefined;

  void dictionariesFor(deck).then((loaded) => {
    dictionaries = loaded;
    repaint();
  });

  function type(text: string) {
    typed = text;
    repaint();
  }

  function results(query: string, face: Face, { sides, names }: Dictionaries) {
    const found = searchAll([at(sides, side), at(sides, 1 - side), names], query);
    function choose(picture: string) {
      // A game has names only for the pictures of its own decks, so any other takes its name along.
      const needsName = !face.text && !translatedName(stemOf(picture));
      edit({ picture, alt: needsName ? names.nameOf(picture) : '' });
    }
    return [
      someOf(found, (pictures) =>
        pictureChoice(t('editor.found'), { pictures, chosen: face.picture, names, choose }),
      ),
      html`<small role="status"
        >${when(typed && found.length === 0, () => t('editor.none-found'))}</small
      >`,
    ];
  }

  return (face: Face, mate: Face) => {
    const word = [face.text, mate.text].find((text) => text && WORDS.test(text));
    const hasPhoto = face.picture !== undefined && !isArt(face.picture);
    const query = typed ?? (hasPhoto ? '' : (word ?? ''));
    return [
      searchField(t('editor.search-pictures'), query, type),
      when(dictionaries, (loaded) => results(query, face, loaded)),
    ];
  };
}
