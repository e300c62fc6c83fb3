// What to say of a name that means nothing here, or that has the wrong number of arguments.
import { namesOf, type Dialect, type Scope } from './dialect';
import { MistakeError, nearestNames } from './mistake';
import type { Call } from './syntax';
import type { Type, Word } from './words';

function argumentsText([first, second]: readonly Type[]): string {
  if (!first) return 'no argument';
  return second ? 'two arguments' : `one ${first}`;
}

export function unknownName(
  { callee, args }: Call,
  scope: Scope,
  words: readonly Word[],
  dialect: Dialect,
): MistakeError {
  const name = callee.text;
  const namesakes = words.filter((word) => word.name === name);
  const fitting = [...words, ...(dialect.definitions?.values() ?? [])]
    .filter(({ parameters }) => parameters.length === args.length)
    .map((known) => (typeof known.name === 'string' ? known.name : known.name.text));
  const others = args.length === 0 ? [...namesOf(scope), 'all', 'some'] : ['max', 'min', 'count', 'sum'];
  const suggestions = nearestNames(
    name,
    [...fitting, ...others].filter((known) => known !== name),
  );
  if (name === 'count' || name === 'sum')
    return new MistakeError(callee, `Write “${name}(${dialect.sample}: …)”.`);
  if (namesakes.length === 0) {
    const why = dialect.whyUnknown?.(name);
    return why
      ? new MistakeError(callee, why)
      : new MistakeError(callee, `“${name}” is not a known name.`, suggestions);
  }
  const taken = namesakes.map(({ parameters }) => argumentsText(parameters)).join(' or ');
  const usages = namesakes.map(({ usage }) => `“${usage}”`).join(' or ');
  return new MistakeError(callee, `“${name}” takes ${taken}. Write ${usages}.`, suggestions);
}
