import { html } from 'lit-html';
import type { Dictionary } from '../../decks/pictures/dictionary.ts';
import { pictureName } from '../../i18n/names.ts';
import { stillCard } from '../../ui/widgets/card.ts';

interface Choice {
  pictures: string[];
  chosen: string | undefined;
  names: Dictionary; // in the interface's language
  choose: (picture: string) => unknown; // blank, to take the chosen one away
}

/** Pictures of the library, of which one may be chosen. */
export function pictureChoice(label: string, { pictures, chosen, names, choose }: Choice) {
  function option(picture: string) {
    const name = names.nameOf(picture) ?? pictureName(picture);
    return html`<button
      class="slot"
      type="button"
      aria-label=${name}
      title=${name}
      aria-pressed=${picture === chosen}
      @click=${() => choose(picture === chosen ? '' : picture)}
    >
      ${stillCard({ picture })}
    </button>`;
  }
  return html`<div class="picture-choice" role="group" aria-label=${label}>
    ${pictures.map(option)}
  </div>`;
}
