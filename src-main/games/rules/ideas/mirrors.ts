// The mirrors of written rules: the board's proved symmetries, and swapping two counters.
//
// On many boards no line need be played. Suppose that every mark which a move writes fails every test of that cell.
// Then a move can only close moves, and closes just those that test a cell which it writes. So if no open move writes a
// cell that its image tests or writes, none ever spoils its image. If each closes itself, play ends.
import { compare } from '../../../base/exact';
import { counted } from '../../../base/words';
import { opponentOf } from '../../../core/rules';
import { Board } from '../../../figures/drawing/board';
import { mirroredBoard } from '../../../figures/drawing/mirror';
import { mirrorOf, type Mirror } from '../../../proofs/ideas/mirror-play';
import { boardChange } from '../changes';
import { turnIn, type Machine, type Position } from '../machine';
import { boardShapes } from '../picture/board';
import type { WrittenRules } from '../rules';
import type { BoardSymmetry } from '../symmetry';
import { plainGame, type PlainMove } from './shape';

const MOST_COUNTERS = 6;

const closes = ({ writes }: PlainMove, { tests }: PlainMove): boolean =>
  writes.some((write) => tests.some(({ cell }) => cell === write.cell));

/** By name. Undefined unless moves only ever close moves. */
function closingMoves(machine: Machine): Map<string, PlainMove> | undefined {
  const moves = plainGame(machine, 1)?.moves;
  if (!moves?.every((move) => closes(move, move))) return undefined;
  const byText = new Map(
    moves.flatMap((move) => move.tests).map((test) => [Object.values(test).join(), test]),
  );
  const tests = [...byText.values()];
  const opens = ({ cell, mark }: PlainMove['writes'][number]): boolean =>
    tests.some((test) => test.cell === cell && (test.mark === mark) === test.isEqual);
  return moves.some(({ writes }) => writes.some(opens))
    ? undefined
    : new Map(moves.map((move) => [move.name, move]));
}

function boardMirror(
  rules: WrittenRules,
  symmetry: BoardSymmetry,
  closing?: Map<string, PlainMove>,
): Mirror<Position> {
  const { machine } = rules;
  const { grid } = machine.setup;
  const sparesImage = (name: string): boolean => {
    const move = closing?.get(name);
    const image = closing?.get(symmetry.move(name));
    if (!move || !image) return false;
    return (
      !closes(move, image) &&
      !move.writes.some((write) => image.writes.some(({ cell }) => cell === write.cell))
    );
  };
  return {
    ...mirrorOf(rules, symmetry),
    argument(position) {
      const open = closing && rules.moves(position);
      if (!open?.every(sparesImage)) return undefined;
      return {
        reason:
          'A move that is blocked stays blocked, and no move that is now open would block its own image. So the image can always be played.',
        checked: `each of the ${counted(open.length, 'open move')} was compared with its image`,
      };
    },
    draw:
      grid && machine.counters.length === 0
        ? ({ start, opened, moved, answered }, palette) => {
            const board = new Board(grid, { palette, size: 'page' });
            const changes = {
              side: opponentOf(turnIn(opened)),
              opening: boardChange(machine, start, opened).cells,
              move: boardChange(machine, opened, moved).cells,
              image: boardChange(machine, moved, answered).cells,
            };
            const picture = board.picture(boardShapes(machine, board, [start], palette), []);
            return mirroredBoard(picture, grid, symmetry.images, changes, palette);
          }
        : undefined,
  };
}

/** The image of a move that changes one of the two counters is a move that does the same to the other. */
function counterMirror(rules: WrittenRules, first: number, second: number): Mirror<Position> {
  const { counters } = rules.machine;
  const isSame = (a: Position[number], b: Position[number]): boolean => compare(a, b) === 0;
  return {
    name: `swapping ${counters[first - 1]} and ${counters[second - 1]}`,
    isSymmetric: (position) => isSame(position[first], position[second]),
    image(position, move) {
      const moved = rules.play(position, move);
      const changed = [first, second].filter((place) => !isSame(moved[place], position[place]));
      if (changed.length !== 1) return undefined;
      const wanted = moved.with(first, moved[changed[0]]).with(second, moved[changed[0]]);
      const names: string[] = [];
      const index = rules
        .successors(moved, names)
        .findIndex((next) => next.every((value, place) => place === 0 || isSame(value, wanted[place])));
      return index < 0 ? undefined : names[index];
    },
  };
}

export function writtenMirrors(rules: WrittenRules): () => Mirror<Position>[] {
  const { machine, symmetries } = rules;
  const undoing = symmetries.filter(({ images }) => images.every((image, cell) => images[image] === cell));
  const closing = undoing.length > 0 ? closingMoves(machine) : undefined;
  const count = machine.setup.splits || machine.counters.length > MOST_COUNTERS ? 0 : machine.counters.length;
  const mirrors = undoing.map((symmetry) => boardMirror(rules, symmetry, closing));
  for (let first = 1; first <= count; first++)
    for (let second = first + 1; second <= count; second++) mirrors.push(counterMirror(rules, first, second));
  return () => mirrors;
}
