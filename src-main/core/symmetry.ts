// What follows from a game's symmetries.
import type { Move, Rules } from './rules';

/** The same for all positions that are images of each other. */
export function canonicalKey<P>(rules: Rules<P>, position: P): string | number {
  let least = rules.key(position);
  for (const symmetry of rules.symmetries ?? []) {
    const key = symmetry.key(position);
    if (key < least) least = key;
  }
  return least;
}

/** One move from each set that a symmetry of the position makes alike, with how many others it stands for. */
export function distinctMoves<P>(rules: Rules<P>, position: P, moves: readonly Move[]): Map<Move, number> {
  if (!rules.symmetries?.length) return new Map(moves.map((move) => [move, 0]));
  const key = rules.key(position);
  const symmetries = rules.symmetries.filter((symmetry) => symmetry.key(position) === key);
  const legal = new Set(moves);
  const distinct = new Map<Move, number>();
  const met = new Set<Move>();
  for (const move of moves) {
    if (met.has(move)) continue;
    const images = new Set(
      [move, ...symmetries.map((symmetry) => symmetry.move(move))].filter((image) => legal.has(image)),
    );
    for (const image of images) met.add(image);
    distinct.set(move, images.size - 1);
  }
  return distinct;
}

/** The other moves that a symmetry of the position makes the same as this one, each with the first that does. */
export function movesLike<P>(rules: Rules<P>, position: P, move: Move): { move: Move; by: string }[] {
  const key = rules.key(position);
  const legal = rules.moves(position);
  const images = (rules.symmetries ?? [])
    .filter((symmetry) => symmetry.key(position) === key)
    .map((symmetry) => ({ move: symmetry.move(move), by: symmetry.name }));
  const isFirst = (image: Move, index: number): boolean =>
    images.findIndex((other) => other.move === image) === index;
  return images.filter(
    ({ move: image }, index) => image !== move && legal.includes(image) && isFirst(image, index),
  );
}
