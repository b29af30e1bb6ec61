import type { Failure } from '../common/failure.ts';
import type { Pair } from './deck.ts';

/** Ways in which a pair may not survive being printed or exported, the gravest first. */
export type Losses<Cause extends string> = [Cause, (pair: Pair) => boolean][];

/** How many pairs suffer each loss, if any do. A pair counts once, for its gravest. */
export function countLosses<Cause extends string>(
  pairs: Pair[],
  losses: Losses<Cause>,
  format: (count: number) => string,
): Failure<Cause>[] {
  const causes = pairs.map((pair) => losses.find(([, suffers]) => suffers(pair))?.[0]);
  return losses.flatMap(([cause]) => {
    const { length } = causes.filter((each) => each === cause);
    return length > 0 ? { cause, detail: format(length) } : [];
  });
}
