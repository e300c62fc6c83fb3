import { OutOfReachError } from '../../base/errors';
import type { SolvedGame, SolveStatus } from '../../core/game';
import { judgeImpartial } from '../../core/impartial';
import type { GameKind } from '../kind';
import type { ThronesSpec } from '../spec';
import { Arcs } from './arcs';
import { thronesArgument } from './argument';
import { tournamentBoard } from './board';
import { explainThrones } from './explain';
import { ThronesGame, type ThronesPosition } from './rules';
import { Oracle } from './solver/oracle';
import { ReplyChooser } from './solver/replies';
import type { ThronesTable } from './solver/subset-table';
import { obstacleOf, startValue, tabulate } from './solver/tabulate';

interface ThronesSolution {
  readonly kind: 'thrones';
  readonly spec: ThronesSpec;
  readonly status: SolveStatus;
  /** Over the tournament's core; absent where that is too large. */
  readonly table?: ThronesTable;
}

function open({ spec, status, table }: ThronesSolution): SolvedGame<ThronesPosition> {
  const game = new ThronesGame(spec);
  const oracle = new Oracle(game.arcs, spec.rules, table);
  const chooser = new ReplyChooser(oracle);
  const judge = judgeImpartial(game, status, ({ left }) => oracle.standing(left));
  const obstacle = obstacleOf(oracle);
  return {
    ...judge,
    obstacle,
    reply(position) {
      const optimal = judge.options(position).filter((option) => option.optimal);
      if (!oracle.standing(position.left).moverWins) return optimal.at(0)?.move;
      const winning = optimal.map(({ move }) => game.vertexOf(move));
      return game.names[chooser.choose(position.left, winning)];
    },
    explain: (position) => explainThrones(game, oracle, position),
    board: (positions) =>
      tournamentBoard(game.arcs, positions[positions.length - 1].left, spec.rules, (name) => name),
    argument() {
      const { winner } = judge.value(game.start);
      if (!winner) throw new OutOfReachError(obstacle ?? 'The game has not been solved.');
      return thronesArgument(game, winner);
    },
  };
}

export const thronesKind: GameKind<ThronesSpec, ThronesSolution> = {
  game: (spec) => new ThronesGame(spec),
  unsolved: (spec) => ({ kind: 'thrones', spec, status: 'pending' }),
  async solve(spec, work, publish) {
    const onWinner = (table: ThronesTable): void =>
      publish?.({ kind: 'thrones', spec, status: 'pending', table });
    const table = await tabulate(new Arcs(spec.tournament), spec.rules, work, onWinner);
    return { kind: 'thrones', spec, status: 'done', table };
  },
  async shortcut(spec, goal, work) {
    const value = await startValue(spec, goal === 'value', work);
    if (value === undefined) return undefined;
    return { winner: value === 0 ? 2 : 1, exact: goal === 'value' ? String(value) : undefined };
  },
  open,
};
