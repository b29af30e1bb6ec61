import * as v from 'valibot';
import { at } from '../common/list.ts';
import { Count, Label } from '../common/schemas.ts';
import { faceKey } from '../game/face.ts';
import { isLevel, Player } from '../game/player.ts';
import type { Turn } from '../game/turns.ts';
import type { View } from '../game/view.ts';
import { identityOf, type Occupant, type Roster } from './person.ts';

// What people know of a deck. Only open cards tell that: a miss among the others may be a slip of memory.

const Knowledge = v.picklist(['shaky', 'known']);
export type Knowledge = v.InferOutput<typeof Knowledge> | 'new';

const Learner = v.object({
  ...v.pick(Player, ['kind', 'name', 'person', 'unnamed']).entries,
  seat: Count,
  pairs: v.array(v.tuple([Label, Knowledge, Count])), // a pair's id, how it last went, and when
});
export type Learner = v.InferOutput<typeof Learner>;

export const Progress = v.object({
  version: v.literal(1),
  deck: Label,
  learners: v.array(Learner),
});
export type Progress = v.InferOutput<typeof Progress>;

/**
 * The pairs that some turns tried, by id. A turn is about its first card, unless that face is less
 * telling: one 4 may answer several sums.
 */
function pairsTried({ seen }: View, turns: Turn[]): string[] {
  const keys = seen.map((card) => card && faceKey(card.face));
  const byKey = Map.groupBy(keys, (key) => key);
  const alike = (card: number) => byKey.get(keys[card] ?? null)?.length ?? 0;
  const telling = ({ cards }: Turn) =>
    cards.reduce((one, other) => (alike(other) < alike(one) ? other : one));
  return [...new Set(turns.flatMap((turn) => seen[telling(turn)]?.pair ?? []))];
}

/** The pairs that a seat tried to match and missed, by id. */
export const missedBy = (view: View, seat: number): string[] =>
  pairsTried(
    view,
    view.turns.filter((turn) => turn.seat === seat && turn.result === 'miss'),
  );

/** What one finished game with open cards shows. */
export function progressIn(view: View, when: number): Progress {
  const learners = view.seats.flatMap(({ kind, name, person, unnamed }, seat): Learner[] => {
    if (isLevel(kind)) return [];
    const missed = missedBy(view, seat);
    const tried = pairsTried(
      view,
      view.turns.filter((turn) => turn.seat === seat),
    );
    const pairs = tried.map((id): Learner['pairs'][number] => [
      id,
      missed.includes(id) ? 'shaky' : 'known',
      when,
    ]);
    return [{ kind, name, ...(person && { person }), ...(unnamed && { unnamed }), seat, pairs }];
  });
  return { version: 1, deck: view.deck.id, learners };
}

/** One entry for each human, with the latest word on each pair. Of equals, the later in the list wins. */
export function mergeLearners(roster: Roster, learners: Learner[]): Learner[] {
  const same = Map.groupBy(learners, (learner) => identityOf(roster, learner, learner.seat));
  return [...same.values()].map((all) => {
    const entries = all.flatMap(({ pairs }) => pairs).sort((one, other) => one[2] - other[2]);
    return {
      ...at(all, all.length - 1),
      pairs: [...new Map(entries.map((entry) => [entry[0], entry])).values()],
    };
  });
}

/** How some learners stand with each pair. It is shaky if it is so for any of them. */
export function knowledgeOf(learners: Learner[]): (pair: string) => Knowledge {
  const entries = learners.flatMap(({ pairs }) => pairs);
  const idsOf = (wanted: Knowledge) =>
    new Set(entries.flatMap(([id, knowledge]) => (knowledge === wanted ? id : [])));
  const [shaky, known] = [idsOf('shaky'), idsOf('known')];
  return (pair) => (shaky.has(pair) ? 'shaky' : known.has(pair) ? 'known' : 'new');
}

/** Those of the learners who have these seats. */
export function seatedAmong(roster: Roster, learners: Learner[], seats: Occupant[]): Learner[] {
  const seated = seats.map((seat, index) => identityOf(roster, seat, index));
  return mergeLearners(roster, learners).filter((learner) =>
    seated.includes(identityOf(roster, learner, learner.seat)),
  );
}
