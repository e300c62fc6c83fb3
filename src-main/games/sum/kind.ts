import type { SumBoard } from '../board';
import { OutOfReachError } from '../../base/errors';
import type { Remark, SolvedGame, SolveStatus } from '../../core/game';
import { judgeImpartial } from '../../core/impartial';
import type { GameKind } from '../kind';
import type { SumSpec } from '../spec';
import { playerName } from '../../base/words';
import { Arcs } from '../thrones/arcs';
import { tournamentBoard } from '../thrones/board';
import { Oracle } from '../thrones/solver/oracle';
import { filledBytes, type ThronesTable } from '../thrones/solver/subset-table';
import { obstacleOf, tabulate, tabulationBytes } from '../thrones/solver/tabulate';
import { sumArgument } from './argument';
import { deletion, reductions, SumGame, tournamentLetter, type SumPosition } from './rules';
import { SumValues } from './values';

export interface SumSolution {
  readonly kind: 'sum';
  readonly spec: SumSpec;
  readonly status: SolveStatus;
  /** One for each tournament, as far as the solver has come. */
  readonly tables: readonly (ThronesTable | undefined)[];
}

const GIB = 2 ** 30;
const MEMORY_GIB = 1.5;

function boardOf(values: SumValues, position: SumPosition): SumBoard {
  const standings = values.parts(position);
  const tournaments = values.oracles.map(({ arcs, rules }, index) => ({
    name: `Tournament ${tournamentLetter(index)}`,
    grundy: standings[index].grundy ?? null,
    tournament: tournamentBoard(arcs, position.lefts[index], rules, (name) => deletion(index, name)),
  }));
  const heaps = position.heaps.map((size, index) => ({
    name: `Heap ${index + 1}`,
    grundy: size,
    heap: { size, moves: reductions(index, size) },
  }));
  return { kind: 'sum', parts: [...tournaments, ...heaps], xor: values.standing(position).grundy ?? null };
}

function explain(values: SumValues, position: SumPosition): Remark[] {
  const { grundy } = values.standing(position);
  if (grundy === undefined) return [];
  const mover = playerName(position.turn);
  const upshot =
    grundy === 0
      ? `Every move changes the XOR, so ${mover} cannot keep it at 0, and loses.`
      : `${mover} wins by a move that makes it 0.`;
  const sum = `The value of a sum is the XOR of its parts’ values: ${values.equation(position, '⊕')}. ${upshot}`;
  const parts = values.workings(position).join(' ');
  return [
    { heading: 'Theorem: Sprague–Grundy', text: sum },
    ...(parts ? [{ heading: 'The parts', text: parts }] : []),
  ];
}

function open({ spec, status, tables }: SumSolution): SolvedGame<SumPosition> {
  const game = new SumGame(spec);
  const values = new SumValues(
    game.tournaments.map((arcs, index) => new Oracle(arcs, spec.rules, tables[index])),
  );
  const judge = judgeImpartial(game, status, (position) => values.standing(position));
  const obstacle = values.oracles
    .map(obstacleOf)
    .flatMap((reason, index) =>
      reason ? `A sum needs the value of tournament ${tournamentLetter(index)}. ${reason}` : [],
    )
    .at(0);
  return {
    ...judge,
    obstacle,
    reply: (position) =>
      values.balancingMove(position) ?? judge.options(position).find((option) => option.optimal)?.move,
    explain: (position) => explain(values, position),
    board: (positions) => boardOf(values, positions[positions.length - 1]),
    argument() {
      const { winner } = judge.value(game.start);
      if (!winner || obstacle || status !== 'done')
        throw new OutOfReachError(obstacle ?? 'The game has not been solved.');
      return sumArgument(game, values, winner);
    },
  };
}

/** Few tables come near their worst case, so each part is weighed against what the earlier ones really hold. */
function checkMemory(earlier: SumSolution['tables'], needed: number): void {
  const bytes = earlier.reduce((sum, table) => sum + (table ? filledBytes(table) : 0), needed);
  if (bytes > MEMORY_GIB * GIB) {
    throw new OutOfReachError(
      `With tournament ${tournamentLetter(earlier.length)}, the parts’ tables could need ${(Math.ceil((10 * bytes) / GIB) / 10).toFixed(1)} GiB, and the limit is ${MEMORY_GIB}.`,
    );
  }
}

export const sumKind: GameKind<SumSpec, SumSolution> = {
  game: (spec) => new SumGame(spec),
  unsolved: (spec) => ({ kind: 'sum', spec, status: 'pending', tables: [] }),
  async solve(spec, work, publish) {
    let tables: SumSolution['tables'] = [];
    for (const arcs of spec.tournaments.map((tournament) => new Arcs(tournament))) {
      if (tables.length > 0) publish?.({ kind: 'sum', spec, status: 'pending', tables });
      checkMemory(tables, tabulationBytes(arcs, spec.rules));
      tables = [...tables, await tabulate(arcs, spec.rules, work)];
    }
    return { kind: 'sum', spec, status: 'done', tables };
  },
  open,
};
