import { lettersOf } from '../../base/maths/text';
import { displayName, isDefaultName } from '../../base/words';
import { textWidth } from '../../figures/drawing/measure';
import { has, type VertexSet } from './vertex-set';

/** A larger tournament has too many arcs for a picture in a node, and too many vertices to list. */
export const MOST_IN_NODE = 8;

/** One style for a whole game: the vertices that are left of a small tournament, or those gone from a large one. */
export function leftLabel(names: readonly string[], left: VertexSet): string {
  const isSmall = names.length <= MOST_IN_NODE;
  const named = names.filter((_, x) => has(left, x) === isSmall).map(displayName);
  if (isSmall) return named.join(names.every(isDefaultName) ? ' ' : ', ');
  return named.length === 0 ? `all ${names.length} vertices` : `without ${named.join(', ')}`;
}

/** What a small picture writes in each vertex: its number, or its first two letters if those tell it apart. */
export function shortNames(names: readonly string[]): string[] {
  const short = names.map((name) =>
    isDefaultName(name) ? name.slice(1) : lettersOf(name).slice(0, 2).join(''),
  );
  const isClear = new Set(short).size === names.length && short.every((each) => textWidth(each, 12) <= 19);
  return isClear ? short : names.map((_, x) => String(x + 1));
}

export function pictureLegend(names: readonly string[]): string {
  const short = shortNames(names);
  const isPlain = names.every((name, x) => name === `v${short[x]}` || name === short[x]);
  const key = isPlain ? '' : ` ${names.map((name, x) => `${short[x]} = ${displayName(name)}`).join(', ')}.`;
  return `An arrow points at the loser.${key}`;
}
