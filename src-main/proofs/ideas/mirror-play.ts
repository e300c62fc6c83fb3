// Plays "answer each move with its image" against every move of the opponent. It goes breadth first, so the line
// that beats a wrong mirror is a shortest one.
import type { Graphic, Palette } from '../../core/picture';
import type { Line, Move, Rules, Symmetry } from '../../core/rules';

/** The position before an opening, after it, after a sample move, and after that move's image. */
export interface Round<P> {
  readonly start: P;
  readonly opened: P;
  readonly moved: P;
  readonly answered: P;
}

export interface Mirror<P> {
  /** "a half turn" */
  readonly name: string;
  /** The answer to a move from this position. It may be no legal move. */
  image(position: P, move: Move): Move | undefined;
  isSymmetric(position: P): boolean;
  /**
   * Asked of a symmetric position. If it can be seen without playing that no move from here on will spoil its own
   * image, and that play ends: the reason, and what was checked.
   */
  argument?(position: P): { readonly reason: string; readonly checked: string } | undefined;
  draw?(round: Round<P>, palette: Palette): Graphic;
}

export const mirrorOf = <P>(rules: Rules<P>, symmetry: Symmetry<P>): Mirror<P> => ({
  name: symmetry.name,
  image: (_, move) => symmetry.move(move),
  isSymmetric: (position) => symmetry.key(position) === rules.key(position),
});

export const MOST_MOVES_TRIED = 100_000;
/** Only rules that a user wrote can be slow enough to meet this. */
const MOST_MS = 1000;

/** What one search for a mirror may still spend. */
export class Allowance {
  private moves = MOST_MOVES_TRIED;
  private readonly deadline = performance.now() + MOST_MS;

  /** Answers whether there is any left. */
  spend(moves: number): boolean {
    this.moves -= moves;
    return this.moves >= 0 && performance.now() < this.deadline;
  }
}

export type Outcome =
  /** `reached` has the key of each position that the strategy leaves. */
  | { readonly kind: 'wins'; readonly reached: ReadonlySet<unknown>; readonly staysSymmetric: boolean }
  /** The line ends with the move that has no answer. */
  | { readonly kind: 'stuck'; readonly line: Line; readonly image?: Move }
  | { readonly kind: 'endless' }
  | { readonly kind: 'unsettled' };

interface Visit<P> {
  readonly position: P;
  readonly line: Line;
  readonly next: Visit<P>[];
  arrivals: number;
}

/** Peels off the positions that nothing leads to. Any that are left lie on a cycle, or after one. */
function hasCycle<P>(visits: readonly Visit<P>[]): boolean {
  const peeled = visits.filter(({ arrivals }) => arrivals === 0);
  for (const { next } of peeled) for (const visit of next) if (--visit.arrivals === 0) peeled.push(visit);
  return peeled.length < visits.length;
}

/** For an impartial game in normal play, from a position with the opponent to move. */
export function playMirror<P>(rules: Rules<P>, mirror: Mirror<P>, from: P, allowance: Allowance): Outcome {
  const visits = new Map<unknown, Visit<P>>();
  const visitTo = (position: P, line: Line): Visit<P> => {
    const key = rules.key(position);
    const visit = visits.get(key) ?? { position, line, next: [], arrivals: 0 };
    visits.set(key, visit);
    return visit;
  };
  visitTo(from, []);
  for (const { position, line, next } of visits.values())
    for (const move of rules.moves(position)) {
      const moved = rules.play(position, move);
      const legal = rules.moves(moved);
      if (!allowance.spend(1 + legal.length)) return { kind: 'unsettled' };
      const image = mirror.image(position, move);
      if (image === undefined || !legal.includes(image))
        return { kind: 'stuck', line: [...line, move], image };
      const visit = visitTo(rules.play(moved, image), [...line, move, image]);
      visit.arrivals++;
      next.push(visit);
    }
  const all = [...visits.values()];
  if (hasCycle(all)) return { kind: 'endless' };
  const staysSymmetric = all.every(({ position }) => mirror.isSymmetric(position));
  return { kind: 'wins', reached: new Set(visits.keys()), staysSymmetric };
}
