import { add, compare, multiply, type Exact } from '../../base/exact';
import { SolvedGame, type Remark } from '../../core/solved';
import { tableAnalysis } from '../../core/solver/backward-induction';
import { impartialValue, mex, UNKNOWN, type Value } from '../../core/value';
import { valueKindOf, valueOf } from '../../core/values/all';
import { placeOf } from '../../core/words';
import type { Solver } from '../kind';
import { equilibriumRemarks, hiddenRemarks } from './equilibria';
import { placed } from './payoff';
import { nodeAt, TreeRules, type TreePosition } from './rules';
import { nodesWithHiddenMoves } from './sets';
import { arcsOf, isLeaf, payoffsAt, type NodePayoffs, type TreeSpec } from './spec';

/** Each node's payoffs under backward induction, or else its Grundy value. They mean nothing above a hidden move. */
export type TreeValues = NodePayoffs & { readonly grundies?: readonly number[] };

/** One pass is enough, since every move leads to an earlier node. */
function solveTree(spec: TreeSpec): TreeValues {
  const { movers, starts, targets, odds } = spec;
  if (!spec.payoffs) {
    const grundies: number[] = [];
    movers.forEach((_, node) => grundies.push(mex(arcsOf(spec, node).map((arc) => grundies[targets[arc]]))));
    return { grundies };
  }
  const payoffs = spec.payoffs.slice();
  const others = spec.others?.map((column) => column.slice());
  const columns = [payoffs, ...(others ?? [])];
  const average = (values: readonly Exact[], node: number): Exact =>
    arcsOf(spec, node).reduce<Exact>(
      (sum, arc) => add(sum, multiply(odds.get(arc) ?? 0, values[targets[arc]])),
      0,
    );
  for (let node = 0; node < movers.length; node++) {
    if (isLeaf(spec, node)) continue;
    const mover = movers[node];
    if (mover === 'chance') {
      for (const column of columns)
        column[node] = placed(
          () => `At the chance node ${placeOf(new TreeRules(spec).lineTo(node))}`,
          () => average(column, node),
        );
      continue;
    }
    const own = others ? columns[mover - 1] : payoffs;
    const sign = others || mover === 1 ? 1 : -1;
    // Ties go to the earliest move.
    let best = targets[starts[node]];
    for (let arc = starts[node] + 1; arc < starts[node + 1]; arc++)
      if (sign * compare(own[targets[arc]], own[best]) > 0) best = targets[arc];
    for (const column of columns) column[node] = column[best];
  }
  return { payoffs, others };
}

export const treeSolver: Solver<TreeSpec, TreeRules, TreeValues> = {
  solve: async (spec) => solveTree(spec),
  analyse(game, values) {
    const { rules } = game;
    const hidden = nodesWithHiddenMoves(rules.spec);
    const value = (position: TreePosition): Value => {
      const node = nodeAt(position);
      if (hidden.has(node)) return UNKNOWN;
      if (!values) return tableAnalysis(rules, undefined).value(position);
      const grundy = values.grundies?.[node];
      if (grundy === undefined) return valueOf(rules, payoffsAt(values, node));
      return impartialValue({ moverWins: grundy > 0, grundy }, position & 1 ? 2 : 1);
    };
    const solved = new SolvedGame(game, { value }, 'done');
    const isConstantSum = valueKindOf(rules).isConstantSum;
    if (hidden.size === 0 && (!values || isConstantSum)) return { value };
    const explain = (position: TreePosition): Remark[] => {
      if (hidden.has(nodeAt(position))) return hiddenRemarks(rules, position);
      return !values || isConstantSum
        ? solved.valueRemarks(position)
        : equilibriumRemarks(solved, rules.spec, position);
    };
    return { value, explain, hasHiddenMoves: (position) => hidden.has(nodeAt(position)) };
  },
};
