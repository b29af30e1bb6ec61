import { faceKey, withoutBlanks, type Face } from '../game/face.ts';
import type { Deck, Pair } from './deck.ts';

const lineOf = (faces: Face[]) => JSON.stringify(faces.map(faceKey).sort());
const bareWords = (faces: Face[]): Face[] => faces.map(({ text }) => ({ text }));

/** Whether the decks have the same languages, but the other way round. */
const isReversed = ({ sides: ours }: Deck, { sides: theirs }: Deck) =>
  ours[0].lang !== ours[1].lang &&
  ours[0].lang === theirs[1].lang &&
  ours[1].lang === theirs[0].lang;

/** The deck, and after its pairs those of another that it lacks. Each keeps its language. */
export function combined(deck: Deck, other: Deck, newId: () => string): Deck {
  const sides = deck.pairs.length > 0 ? deck.sides : other.sides;
  const [first, second] = isReversed({ ...deck, sides }, other)
    ? ([1, 0] as const)
    : ([0, 1] as const);

  function carried({ faces }: Pair, from: 0 | 1, to: 0 | 1): Face {
    const { lang, speak } = other.sides[from];
    const unshared = {
      lang: lang === sides[to].lang ? undefined : lang,
      speak: speak && !sides[to].speak,
    };
    // A note belongs to the pair, and lies on its first face.
    return withoutBlanks({ ...unshared, ...faces[from], note: to ? undefined : faces[0].note });
  }

  // A pair that has been given pictures still stands for its bare words.
  const present = new Set(deck.pairs.flatMap(({ faces }) => [faces, bareWords(faces)].map(lineOf)));
  const added = other.pairs
    .filter(({ faces }) => !present.has(lineOf(faces)))
    .map((pair): Pair => ({
      id: newId(),
      faces: [carried(pair, first, 0), carried(pair, second, 1)],
    }));
  const credits = [...new Set([...deck.credits, ...other.credits])];
  return { ...deck, sides, credits, pairs: [...deck.pairs, ...added] };
}
