import { UNKNOWN, type Value } from '../../../core/value';
import { valueOf } from '../../../core/values/all';
import type { Solver } from '../../kind';
import { tokenArgument } from '../argument';
import { explainToken } from '../explain';
import { leadOf, type TokenGame } from '../rules';
import type { TokenSpec } from '../spec';
import { TokenAnalysis } from './analysis';
import { solveToken } from './solve';
import type { TokenTable } from './value-table';

export const tokenSolver: Solver<TokenSpec, TokenGame, TokenTable> = {
  solve: (spec, work) => solveToken(spec, work),
  analyse({ rules }, table) {
    const valueWith = (lead: bigint): Value => valueOf(rules, rules.payoffsFor(lead));
    if (!table)
      return { value: (position) => (position.plies === 0n ? valueWith(leadOf(position)) : UNKNOWN) };
    const analysis = new TokenAnalysis(rules, table);
    return {
      value: (position) => valueWith(analysis.finalLead(position)),
      options: (position) =>
        analysis.ranked(position).map(({ move, gain }, _, [best]) => ({ move, optimal: gain === best.gain })),
      reply: (position) => analysis.best(position)?.move,
      explain: (position) => (position.plies > 0n ? explainToken(analysis, position) : []),
      argument: (winner, from, general) => tokenArgument(analysis, winner, from, general),
    };
  },
};
