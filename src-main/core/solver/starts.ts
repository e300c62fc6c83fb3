// Solves many starts of one game in a single pass, as the moves from a position that is put before them all.
import type { Work } from '../../base/work';
import { successorsOf, type Rules } from '../rules';
import type { Value } from '../value';
import { solveEveryPosition, tableAnalysis } from './backward-induction';

const BEFORE = Symbol('before the starts');

/** Gives the value of any position that they lead to. A start's name stands in a message about a mistake. */
export function solveStarts<P>(
  rules: Rules<P>,
  starts: readonly { readonly name: string; readonly start: P }[],
  work: Work,
): (position: P) => Value {
  const either =
    <Result>(before: () => Result, after: (position: P) => Result) =>
    (position: P | typeof BEFORE): Result =>
      position === BEFORE ? before() : after(position);
  const own: Partial<Rules<P | typeof BEFORE>> = {
    start: BEFORE,
    symmetries: undefined,
    key: either<string | number>(
      () => ' before',
      (position) => rules.key(position),
    ),
    mover: either(
      () => 1,
      (position) => rules.mover(position),
    ),
    moves: either(
      () => starts.map(({ name }) => name),
      (position) => rules.moves(position),
    ),
    successors: either(
      () => starts.map(({ start }) => start),
      (position) => successorsOf(rules, position),
    ),
    play: (position, move) =>
      position === BEFORE
        ? starts[starts.findIndex(({ name }) => name === move)].start
        : rules.play(position, move),
  };
  const joined = Object.assign(Object.create(rules) as Rules<P>, own) as Rules<P>;
  const table = starts.length > 0 ? solveEveryPosition(joined, work) : undefined;
  const solved = Object.assign(Object.create(joined) as Rules<P>, { canRepeat: table?.canRepeat });
  return tableAnalysis(solved, table).value;
}
