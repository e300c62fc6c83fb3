// The language has one grammar and one checker. Each use of it, such as the Lab or a game's rules, is a dialect
// that brings its own names.
import type { Meter } from './meter';
import type { Span } from './mistake';
import type { Definitions, Expression, Quantified } from './syntax';
import { memberOf, type Type, type Value, type ValueSet, type Word } from './words';

export interface Dialect {
  readonly words: readonly Word[];
  readonly definitions?: Definitions;
  /** For messages: a variable as this dialect introduces one, such as "v" or "k in 1..3". */
  readonly sample: string;
  /** What a variable ranges over if it is given no set. */
  readonly subject?: { readonly type: Type; all(): ValueSet };
  /** Its own quantifiers. */
  readonly forms?: Partial<
    Record<string, (node: Quantified & Span, scope: Scope, compiler: Compiler) => Term>
  >;
  /** How to read a variable, where that needs care. */
  readerOf?(variable: Variable, use: Span): (() => Value) | undefined;
  /** Ends the message of a calculation that fails: " on a tournament with n = 4". */
  whereabouts?(): string;
  whyUnknown?(name: string): string | undefined;
  /** For the evaluations between two calls of `Meter.reset`. */
  readonly mostSteps?: number;
}

export interface Term {
  readonly type: Type;
  readonly isConstant?: boolean;
  readonly evaluate: () => Value;
}

export interface Variable {
  readonly name: string;
  readonly type: Type;
  value: Value;
}

/** Outermost first. */
export type Scope = readonly Variable[];

export const namesOf = (scope: Scope): string[] => scope.map(({ name }) => name);

/** Each method throws a `MistakeError` for text that does not check, and so may the closures that they give. */
export interface Compiler {
  readonly dialect: Dialect;
  readonly meter: Meter;
  compile(node: Expression, scope: Scope): Term;
  compileAs<Result extends Value>(type: Type, node: Expression, scope: Scope): () => Result;
}

/** "a set of numbers" */
export function describe(type: Type): string {
  const member = memberOf(type);
  if (!member) return `a ${type}`;
  return `a set of ${memberOf(member) ? 'sets' : `${member}s`.replace(/exs$/, 'ices')}`;
}
