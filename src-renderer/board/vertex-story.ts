import type { ThronesBoard } from '../../src-main/games/board';

const MOST_NAMED = 20;

function list(items: readonly string[]): string {
  if (items.length > MOST_NAMED)
    return `${items.slice(0, MOST_NAMED).join(', ')} and ${items.length - MOST_NAMED} more`;
  return new Intl.ListFormat('en-GB').format(items);
}

/** Puts what the board says of one vertex into sentences. */
export function vertexStory({ vertices }: ThronesBoard, index: number): string {
  const { name, deleted, king, score, via, unreached, heirs } = vertices[index];
  if (deleted) return `${name} has been deleted.`;
  const names = (indices: readonly number[]): string => list(indices.map((other) => vertices[other].name));
  const beaten = via.flatMap((middle, other) => (middle === other ? other : []));
  const routes = beaten.flatMap((middle) => {
    const ends = via.flatMap((step, other) => (step === middle && other !== middle ? other : []));
    return ends.length > 0 ? `Through ${vertices[middle].name} it reaches ${names(ends)}.` : [];
  });
  const reach = king
    ? `${name} is a king. It beats ${names(beaten) || 'no one'}. ${routes.join(' ')}`
    : `${name} has score ${score} and is no king: it cannot reach ${names(unreached)} in two steps.`;
  const crowned =
    heirs.length > 0
      ? `Deleting it would crown its ${heirs.length === 1 ? 'heir' : 'heirs'} ${names(heirs)}.`
      : 'It has no heir.';
  return `${reach} ${crowned}`;
}
