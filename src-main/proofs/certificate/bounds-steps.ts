import { exactText } from '../../base/exact';
import type { Move, Player } from '../../core/rules';
import type { SolvedGame } from '../../core/solved';
import { canonicalKey, distinctMoves } from '../../core/symmetry';
import { guarantee } from '../claim';
import type { BoundsStep } from './bounds-verifier';

/** A position being proved, and the cases found for it so far. */
interface Pending<P> {
  readonly position: P;
  readonly line: Move[];
  readonly moves: Move[];
  readonly cases: Move[][];
}

/** A step for each position that the opponent can come to move from, later positions first. Images are left out. */
export function* boundsSteps<P>(solved: SolvedGame<P>, player: Player): Generator<BoundsStep> {
  const { rules } = solved;
  const met = new Set<string | number>();
  const stack: Pending<P>[] = [];
  const ownMove = (position: P): Move | undefined =>
    rules.mover(position) === player ? solved.reply(position) : undefined;
  const meet = (position: P, line: Move[]): void => {
    const [key, opening] = [canonicalKey(rules, position), ownMove(position)];
    if (met.has(key)) return;
    met.add(key);
    const moves =
      opening === undefined ? [...distinctMoves(rules, position, rules.moves(position)).keys()] : [opening];
    if (moves.length > 0) stack.push({ position, line, moves, cases: [] });
  };

  meet(rules.start, []);
  while (stack.length > 0) {
    const { position, line, moves, cases } = stack[stack.length - 1];
    if (cases.length === moves.length) {
      stack.pop();
      yield {
        ...(rules.symmetries?.length ? { symmetric: true } : {}),
        player,
        line,
        secures: exactText(guarantee(solved, player, rules.start, position)),
        cases,
      };
      continue;
    }
    const played: Move[] = [];
    let end = position;
    for (let move: Move | undefined = moves[cases.length]; move !== undefined; move = ownMove(end)) {
      played.push(move);
      end = rules.play(end, move);
    }
    cases.push(played);
    meet(end, [...line, ...played]);
  }
}
