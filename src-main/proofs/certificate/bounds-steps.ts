// Walks one player's strategy depth first, and writes a step as it leaves each position. A step's line is written as
// a change to the line of the step before, so each move of the walk is written once, however deep the game is.
import { exactText } from '../../base/exact';
import type { Move, Player } from '../../core/rules';
import type { SolvedGame } from '../../core/solved';
import { canonicalKey, distinctMoves } from '../../core/symmetry';
import { guarantee } from '../claim';
import type { BoundsStep } from './bounds-verifier';

/** A position being proved, and the cases found for it so far. */
interface Pending<P> {
  readonly position: P;
  /** How many moves lead to it. */
  readonly depth: number;
  readonly moves: Move[];
  readonly cases: Move[][];
}

/** A step for each position that the opponent can come to move from, later positions first. Images are left out. */
export function* boundsSteps<P>(solved: SolvedGame<P>, player: Player): Generator<BoundsStep> {
  const { rules } = solved;
  const met = new Set<string | number>();
  const stack: Pending<P>[] = [];
  const line: Move[] = [];
  /** How much of `line` is as it was at the last step. */
  let keep = 0;
  const ownMove = (position: P): Move | undefined =>
    rules.mover(position) === player ? solved.reply(position) : undefined;
  const meet = (position: P): void => {
    const key = canonicalKey(rules, position);
    if (met.has(key)) return;
    met.add(key);
    const opening = ownMove(position);
    const moves =
      opening === undefined ? [...distinctMoves(rules, position, rules.moves(position)).keys()] : [opening];
    if (moves.length > 0) stack.push({ position, depth: line.length, moves, cases: [] });
  };

  meet(rules.start);
  while (stack.length > 0) {
    const { position, depth, moves, cases } = stack[stack.length - 1];
    line.length = depth;
    keep = Math.min(keep, depth);
    if (cases.length === moves.length) {
      stack.pop();
      yield {
        ...(rules.symmetries?.length ? { symmetric: true } : {}),
        player: player === 1 ? 1 : 2,
        keep,
        line: line.slice(keep),
        secures: exactText(guarantee(solved, player, rules.start, position)),
        cases,
      };
      keep = depth;
      continue;
    }
    let end = position;
    // In a draw, the player's own extra turns may go round for ever.
    const passed = rules.written && new Set<string | number>();
    for (let move: Move | undefined = moves[cases.length]; move !== undefined; move = ownMove(end)) {
      line.push(move);
      end = rules.play(end, move);
      if (passed?.has(rules.key(end))) break;
      passed?.add(rules.key(end));
    }
    cases.push(line.slice(depth));
    meet(end);
  }
}
