import { flatten, type Outline } from '../../core/tree/outline';

/** Part of a tree that is split over pages. */
export interface Piece {
  outline: Outline;
  /** Whether it holds further moves from the top node of an earlier piece. */
  readonly isSequel: boolean;
  /** Such as “page 2”. */
  place: string;
}

/** As wide as any page number or letter, so that filling them in makes nothing larger. */
export const WIDEST_MARK = { letter: 'WW', place: 'page 888' };
const MOST_NODES_A_PIECE = 200;

/**
 * Splits a tree into pieces that each pass `fits`, in reading order. Undefined if even one move is too large, or if
 * there would be more than `most`.
 */
export function splitTree(
  whole: Outline,
  fits: (piece: Outline, isFirst?: boolean) => boolean,
  most: number,
): Piece[] | undefined {
  const sizes = new Map<Outline, number>();
  for (const part of flatten(whole).reverse())
    sizes.set(
      part,
      part.children.reduce((sum, child) => sum + (sizes.get(child) ?? 0), 1),
    );
  const fitsWhole = (part: Outline): boolean => (sizes.get(part) ?? 0) <= MOST_NODES_A_PIECE && fits(part);

  const pieces: Piece[] = [{ outline: whole, isSequel: false, place: WIDEST_MARK.place }];
  // Each piece starts as all that is left to show of its subtree, and is cut down in its turn.
  for (const piece of pieces) {
    const top = piece.outline;
    const opened = new Set([top]);
    let count = top.children.length;
    const cutDown = (part: Outline, sequel: (rest: Outline) => Outline['continues']): Outline => {
      if (part.children.length === 0) return part;
      if (!opened.has(part))
        return { node: part.node, alike: part.alike, children: [], more: 0, continues: sequel(part) };
      const shown = part === top ? count : part.children.length;
      const children = part.children.slice(0, shown).map((child) => cutDown(child, sequel));
      const rest = part.children.slice(shown);
      if (rest.length === 0) return { ...part, children };
      return {
        ...part,
        children,
        more: part.more + rest.length,
        continues: sequel({ ...part, children: rest }),
      };
    };
    const stillFits = (): boolean =>
      fits(
        cutDown(top, () => WIDEST_MARK),
        top === whole,
      );
    const tryOpening = (parts: readonly Outline[]): boolean => {
      for (const part of parts) opened.add(part);
      if (stillFits()) return true;
      for (const part of parts) opened.delete(part);
      return false;
    };

    for (count = 1; count <= top.children.length && stillFits();) count++;
    if (--count === 0) return undefined;
    const waiting = top.children.slice(0, count);
    for (const part of waiting) {
      if (part.children.length === 0) continue;
      // A subtree that fits a page stays whole, here or there.
      const isWhole = fitsWhole(part);
      if (isWhole && tryOpening(flatten(part))) continue;
      // A reply stays with the move that it answers.
      if ((!isWhole || part.children.length === 1) && tryOpening([part])) waiting.push(...part.children);
    }
    piece.outline = cutDown(top, (outline) => {
      const sequel = { outline, isSequel: outline.node === top.node, place: WIDEST_MARK.place };
      pieces.push(sequel);
      return sequel;
    });
    if (pieces.length > most) return undefined;
  }
  return pieces;
}
