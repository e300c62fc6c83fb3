import { checkName, tidyName } from '../formats/names';
import { InputError } from '../base/errors';

/** The first `count` names, with new ones made up as needed. */
export function resizedNames(names: readonly string[], count: number): string[] {
  const resized = new Set(names.slice(0, count));
  for (let number = resized.size + 1; resized.size < count; number++) resized.add(`v${number}`);
  return [...resized];
}

export function renamed(names: readonly string[], vertex: number, typed: string): string[] {
  const name = tidyName(typed);
  checkName(name);
  if (names.some((other, index) => other === name && index !== vertex)) {
    throw new InputError(`There is already a vertex named ${name}.`);
  }
  return names.with(vertex, name);
}

export function checkVertex(names: readonly string[], vertex: number): void {
  if (vertex >= names.length) throw new InputError(`There is no vertex number ${vertex + 1}.`);
}
