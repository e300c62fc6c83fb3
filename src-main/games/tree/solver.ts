import { add, compare, multiply, type Exact } from '../../base/exact';
import { SolvedGame } from '../../core/solved';
import { tableAnalysis } from '../../core/solver/backward-induction';
import { impartialValue, mex, type Value } from '../../core/value';
import { valueKindOf, valueOf } from '../../core/values/all';
import type { Solver } from '../kind';
import { equilibriumRemarks } from './equilibria';
import { nodeAt, type TreePosition, type TreeRules } from './rules';
import { arcsOf, isLeaf, payoffsAt, type TreeSpec } from './spec';

/** Each node's payoffs under backward induction, or else its Grundy value. */
export type TreeValues = Pick<TreeSpec, 'payoffs' | 'seconds'> & { readonly grundies?: readonly number[] };

/** One pass is enough, since every move leads to an earlier node. */
function solveTree(spec: TreeSpec): TreeValues {
  const { movers, starts, targets, odds } = spec;
  if (!spec.payoffs) {
    const grundies: number[] = [];
    movers.forEach((_, node) => grundies.push(mex(arcsOf(spec, node).map((arc) => grundies[targets[arc]]))));
    return { grundies };
  }
  const payoffs = spec.payoffs.slice();
  const seconds = spec.seconds?.slice();
  const average = (values: readonly Exact[], node: number): Exact =>
    arcsOf(spec, node).reduce<Exact>(
      (sum, arc) => add(sum, multiply(odds.get(arc) ?? 0, values[targets[arc]])),
      0,
    );
  for (let node = 0; node < movers.length; node++) {
    if (isLeaf(spec, node)) continue;
    const mover = movers[node];
    const [own, sign] = mover === 1 ? [payoffs, 1] : seconds ? [seconds, 1] : [payoffs, -1];
    // Ties go to the earliest move.
    let best = targets[starts[node]];
    for (let arc = starts[node] + 1; arc < starts[node + 1]; arc++)
      if (sign * compare(own[targets[arc]], own[best]) > 0) best = targets[arc];
    payoffs[node] = mover === 'chance' ? average(payoffs, node) : payoffs[best];
    if (seconds) seconds[node] = mover === 'chance' ? average(seconds, node) : seconds[best];
  }
  return { payoffs, seconds };
}

export const treeSolver: Solver<TreeSpec, TreeRules, TreeValues> = {
  solve: async (spec) => solveTree(spec),
  analyse(game, values) {
    const { rules } = game;
    const value = (position: TreePosition): Value => {
      const node = nodeAt(position);
      if (!values) return tableAnalysis(rules, undefined).value(position);
      const grundy = values.grundies?.[node];
      if (grundy === undefined) return valueOf(rules, payoffsAt(values, node));
      return impartialValue({ moverWins: grundy > 0, grundy }, position & 1 ? 2 : 1);
    };
    if (!values || valueKindOf(rules).isConstantSum) return { value };
    const solved = new SolvedGame(game, { value }, 'done');
    return { value, explain: (position) => equilibriumRemarks(solved, rules.spec, position) };
  },
};
