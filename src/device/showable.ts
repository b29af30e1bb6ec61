import { isFailure } from '../common/failure.ts';
import { drawFor, type DeckSources } from '../decks/dealing.ts';
import { facesOf, type Deck } from '../decks/deck.ts';
import { isArt, keysOf, type Face } from '../game/face.ts';
import type { Plan } from '../game/plan.ts';
import { MIN_PAIRS } from '../game/state.ts';
import { addressOfFile, isFile, libraryPicture } from './media.ts';

/** A picture that takes longer than this many ms counts as out of reach. */
const PATIENCE = 8000;

/** The copy either has a picture's part, or tries to fetch it. */
const isInLibrary = (key: string) => libraryPicture(key).then(Boolean, () => false);

/** Whether a built-in picture can be had now. Asking for it adds it to the copy. */
const canFetch = (key: string): Promise<boolean> =>
  !isFile(key)
    ? isInLibrary(key)
    : fetch(addressOfFile(key), { signal: AbortSignal.timeout(PATIENCE) }).then(
        ({ ok }) => ok,
        () => false,
      );

const isCopied = async (key: string): Promise<boolean> =>
  !isFile(key)
    ? isInLibrary(key)
    : (await caches.match(addressOfFile(key), { ignoreVary: true })) !== undefined;

const artOf = (faces: Face[]) => keysOf(faces).filter(isArt);

async function withCopiedArt(deck: Deck): Promise<Deck> {
  const art = artOf(facesOf(deck));
  const copied = await Promise.all(art.map(isCopied));
  const lacking = new Set(art.filter((_, index) => !copied[index]));
  const pairs = deck.pairs.filter(({ faces }) => !artOf(faces).some((key) => lacking.has(key)));
  return { ...deck, pairs };
}

/** A draw whose faces can all be shown, though the copy is partial and the network may be down. */
export async function drawShowable(
  plan: Plan,
  seed: string,
  sources: DeckSources,
): ReturnType<typeof drawFor> {
  const drawn = await drawFor(plan, seed, sources);
  if (isFailure(drawn)) return drawn;
  const fetched = await Promise.all(artOf(drawn.cards.map(({ face }) => face)).map(canFetch));
  if (fetched.every(Boolean)) return drawn;

  const deck = await sources.find(plan.deck);
  const copied = deck && (await withCopiedArt(deck));
  // A given seed stands for one deal, which other pictures would not be.
  if (plan.seed !== null || !copied || copied.pairs.length < MIN_PAIRS) {
    return { cause: 'no-pictures' };
  }
  return drawFor(plan, seed, { ...sources, find: () => Promise.resolve(copied) });
}
