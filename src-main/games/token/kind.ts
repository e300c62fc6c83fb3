import type { TokenBoard } from '../board';
import { OutOfReachError } from '../../base/errors';
import { unknownText, type SolvedGame, type SolveStatus } from '../../core/game';
import type { GameKind } from '../kind';
import type { TokenSpec } from '../spec';
import { playerName, signed } from '../../base/words';
import { TokenAnalysis } from './solver/analysis';
import { tokenArgument } from './argument';
import { explainToken } from './explain';
import { leadOf, TokenGame, winnerByLead, type TokenPosition } from './rules';
import type { TokenTable } from './solver/value-table';

export interface TokenSolution {
  readonly kind: 'token';
  readonly spec: TokenSpec;
  readonly status: SolveStatus;
  readonly table?: TokenTable;
}

/** A longer trail would hide the graph under it. */
const PATH_SHOWN = 8;

function boardOf(game: TokenGame, positions: readonly TokenPosition[]): TokenBoard {
  const recent = positions.slice(-PATH_SHOWN - 1);
  const { vertex, plies, scores } = recent[recent.length - 1];
  return {
    kind: 'token',
    names: game.spec.names.map((_, index) => game.name(index)),
    moves: game.spec.names.map((name, index) => (plies > 0n && index !== vertex ? name : null)),
    token: vertex,
    path: recent.slice(1).map(({ vertex: to }, index) => {
      const from = recent[index].vertex;
      return { from, to, player: game.mover(recent[index]), reward: game.shown(game.reward(from, to)) };
    }),
    scores: [game.shown(scores[0]), game.shown(scores[1])],
  };
}

function open({ spec, status, table }: TokenSolution): SolvedGame<TokenPosition> {
  const game = new TokenGame(spec);
  const analysis = table && new TokenAnalysis(game, table);
  const finalLead = (position: TokenPosition): bigint | undefined =>
    position.plies === 0n ? leadOf(position) : analysis?.finalLead(position);
  return {
    game,
    value(position) {
      const lead = finalLead(position);
      if (lead === undefined) return { text: unknownText(status) };
      const exact = game.plain(lead);
      return { winner: winnerByLead(lead), exact, text: signed(exact) };
    },
    options(position) {
      if (!analysis) return game.moves(position).map((move) => ({ move }));
      return analysis
        .ranked(position)
        .map(({ move, gain }, _, [best]) =>
          gain === best.gain
            ? { move, optimal: true }
            : { move, optimal: false, cost: `costs ${game.shown(best.gain - gain)}` },
        );
    },
    reply: (position) => analysis?.best(position)?.move,
    verdict(position) {
      const lead = finalLead(position);
      if (lead === undefined) return undefined;
      if (lead === 0n) return 'A tie, so Player 2 wins';
      return `${playerName(winnerByLead(lead))} wins by ${game.shown(lead < 0n ? -lead : lead)}`;
    },
    explain: (position) => (analysis && position.plies > 0n ? explainToken(analysis, position) : []),
    board: (positions) => boardOf(game, positions),
    argument() {
      if (!analysis) throw new OutOfReachError('The game has not been solved.');
      return tokenArgument(analysis);
    },
  };
}

export const tokenKind: GameKind<TokenSpec, TokenSolution> = {
  game: (spec) => new TokenGame(spec),
  unsolved: (spec) => ({ kind: 'token', spec, status: 'pending' }),
  async solve(spec, work) {
    const { solveToken } = await import('./solver/solve');
    return { kind: 'token', spec, status: 'done', table: await solveToken(spec, work) };
  },
  open,
};
