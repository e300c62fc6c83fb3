import type { Standing } from '../../../core/value';
import { allVertices, movesOf } from '../masks';
import { solveSmall } from '../solver/solve';
import { grundyAt, type ThronesTable } from '../solver/subset-table';
import type { RuleSet } from '../spec';

/** How the game is played. */
export interface Variant {
  readonly rules: RuleSet;
  readonly misere?: boolean;
}

/** A tournament under examination, with a way to solve it. */
export interface Instance extends Variant {
  readonly n: number;
  beats(u: number, v: number): boolean;
  /** Of what is left without these vertices. */
  standing(deleted: readonly number[]): Partial<Standing>;
}

function normalPlay(masks: Uint32Array, rules: RuleSet): (left: number) => Partial<Standing> {
  let table: ThronesTable | undefined;
  return (left) => {
    const grundy = left ? grundyAt((table ??= solveSmall(masks, rules)), left) : 0;
    return { grundy, moverWins: grundy !== 0 };
  };
}

function miserePlay(masks: Uint32Array, rules: RuleSet): (left: number) => Partial<Standing> {
  const WIN = 1;
  const LOSS = 2;
  let outcomes: Uint8Array | undefined;
  const search = (left: number): number => {
    let moves = movesOf(masks, left, rules);
    if (!moves) return WIN;
    for (; moves; moves &= moves - 1) if (outcomeOf(left ^ (moves & -moves)) === LOSS) return WIN;
    return LOSS;
  };
  const outcomeOf = (left: number): number =>
    ((outcomes ??= new Uint8Array(2 ** masks.length))[left] ||= search(left));
  return (left) => ({ moverWins: outcomeOf(left) === WIN });
}

/** Solved on first need: most claims about scores and kings never ask who wins. */
export function smallInstance(masks: Uint32Array, { rules, misere }: Variant): Instance {
  const standingOf = (misere ? miserePlay : normalPlay)(masks, rules);
  return {
    n: masks.length,
    rules,
    misere,
    beats: (u, v) => ((masks[u] >>> v) & 1) === 1,
    standing: (deleted) =>
      standingOf(deleted.reduce((left, v) => left & ~(1 << v), allVertices(masks.length))),
  };
}

/** The later vertices move down a place. */
export function afterDeleting(whole: Instance, gone: number): Instance {
  const original = (v: number): number => v + Number(v >= gone);
  return {
    ...whole,
    n: whole.n - 1,
    beats: (u, v) => whole.beats(original(u), original(v)),
    standing: (deleted) => whole.standing([gone, ...deleted.map(original)]),
  };
}
