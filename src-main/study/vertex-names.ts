import { InputError } from '../games/errors';
import { LIMITS } from '../games/spec';

/** The first `count` names, with new ones made up as needed. */
export function resizedNames(names: readonly string[], count: number): string[] {
  const resized = new Set(names.slice(0, count));
  for (let number = resized.size + 1; resized.size < count; number++) resized.add(`v${number}`);
  return [...resized];
}

export function renamed(names: readonly string[], vertex: number, typed: string): string[] {
  const name = typed
    .normalize()
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim();
  if (!name) throw new InputError('A vertex needs a name.');
  if (name.length > LIMITS.nameLength)
    throw new InputError(`A name may have at most ${LIMITS.nameLength} letters.`);
  if (names.some((other, index) => other === name && index !== vertex)) {
    throw new InputError(`There is already a vertex named ${name}.`);
  }
  return names.with(vertex, name);
}

export function checkVertexCount(count: number, least: number, most: number): void {
  if (count < least || count > most)
    throw new InputError(`This game takes ${least} to ${most} vertices, not ${count}.`);
}

export function checkVertex(names: readonly string[], vertex: number): void {
  if (vertex >= names.length) throw new InputError(`There is no vertex number ${vertex + 1}.`);
}
