import { listed } from '../../base/words';
import type { ThronesGame } from './rules';
import { has, members, type VertexSet } from './vertex-set';

const MOST_NAMED = 20;

/** What there is to say of one vertex: whom it reaches, and who would succeed it. */
export function vertexStory(game: ThronesGame, left: VertexSet, x: number): string {
  const { arcs } = game;
  const name = game.name(x);
  if (!has(left, x)) return `${name} has been deleted.`;
  const names = (vertices: readonly number[]): string =>
    listed(
      vertices.map((y) => game.name(y)),
      MOST_NAMED,
    );
  const beaten = members(left).filter((y) => arcs.beats(x, y));
  const middles = new Map(arcs.conquerorsOf(left, x).map((y) => [y, arcs.via(left, x, y)]));
  const routes = beaten.flatMap((middle) => {
    const ends = [...middles.keys()].filter((y) => middles.get(y) === middle);
    return ends.length > 0 ? `Through ${game.name(middle)} it reaches ${names(ends)}.` : [];
  });
  const unreached = members(arcs.unreached(left, x));
  const heirs = arcs.heirs(left).get(x) ?? [];
  const sentences =
    unreached.length === 0
      ? [`${name} is a king. It beats ${names(beaten) || 'no one'}.`, ...routes]
      : [
          `${name} has score ${beaten.length} and is no king: it cannot reach ${names(unreached)} in two steps.`,
        ];
  const isHeir = unreached.length === 1;
  if (isHeir) sentences.push(`So it is an heir of ${names(unreached)}: deleting that would crown it.`);
  if (heirs.length > 0)
    sentences.push(`Deleting it would crown its ${heirs.length === 1 ? 'heir' : 'heirs'} ${names(heirs)}.`);
  else if (!isHeir) sentences.push('It has no heir.');
  return sentences.join(' ');
}
