import type { Move, Rules } from '../../core/rules';

/** From this many moves up, it costs less to remember a position's moves than to list them again. */
const WIDE = 256;
const MOST_HELD = 1_000_000;

/** Asks the rules for moves. A proof comes back to a wide position once for each of its moves, so those are kept. */
export class LegalMoves<P> {
  private readonly wide = new Map<string | number, ReadonlySet<Move>>();
  private held = 0;
  private widest = 0;

  constructor(private readonly rules: Rules<P>) {}

  allows(position: P, move: Move): boolean {
    const moves = this.movesAt(position);
    return Array.isArray(moves) ? moves.includes(move) : moves.has(move);
  }

  isOver(position: P): boolean {
    const moves = this.movesAt(position);
    return Array.isArray(moves) && moves.length === 0;
  }

  private movesAt(position: P): Move[] | ReadonlySet<Move> {
    const known = this.wide.size > 0 && this.wide.get(this.rules.key(position));
    if (known) return known;
    const moves = this.rules.moves(position);
    if (moves.length < WIDE) return moves;
    this.widest = Math.max(this.widest, moves.length);
    if (this.held > MOST_HELD + 4 * this.widest) {
      this.wide.clear();
      this.held = 0;
    }
    this.held += moves.length;
    this.wide.set(this.rules.key(position), new Set(moves));
    return moves;
  }
}
