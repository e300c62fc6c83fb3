// Finds the vertices to blame when a condition fails.
import { OutOfReachError } from '../../../../base/errors';
import type { Facts } from '../facts';
import { compileAs, compileChoices, type Scope } from './compile';
import { MistakeError } from './mistake';
import { parse, type Expression } from './parse';

/** A variable, and a vertex for which the condition fails. */
export interface Culprit {
  readonly variable: string;
  readonly vertex: number;
}

/** Call it only where the condition fails. */
type Blame = (facts: Facts, bound: number[]) => Culprit[];

/** Blame goes further than the check, which stopped at the first culprit. What fails out there must not cost the verdict. */
function attempt<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    if (error instanceof MistakeError || error instanceof OutOfReachError) return undefined;
    throw error;
  }
}

const BOUNDED_BY: Partial<Record<string, string[]>> = { max: ['<', '<='], min: ['>', '>='] };

/** "max(v: f) < c" says "all v: f < c". */
function asUniversal(node: Expression): Expression {
  if (node.kind !== 'binary' || node.left.kind !== 'quantified') return node;
  const { left, right, operator } = node;
  if (!BOUNDED_BY[left.quantifier]?.includes(operator)) return node;
  return { ...left, quantifier: 'all', body: { ...node, left: left.body, right } };
}

function compileBlame(written: Expression, outer: Scope): Blame {
  const node = asUniversal(written);
  if (node.kind === 'binary' && node.operator === 'implies') return compileBlame(node.right, outer);
  if (node.kind === 'binary' && node.operator === 'and') {
    const holds = compileAs('condition', node.left, outer);
    const [left, right] = [node.left, node.right].map((side) => compileBlame(side, outer));
    return (t, bound) => (holds(t, bound) ? right : left)(t, bound);
  }
  // When "some" fails, every candidate has failed, which is worth marking only if a filter chose them.
  if (node.kind !== 'quantified' || !['all', 'no', node.filter && 'some'].includes(node.quantifier))
    return () => [];
  const { scope, search } = compileChoices({ ...node, filter: undefined }, outer);
  const admits = node.filter && compileAs('condition', node.filter, scope);
  const holds = compileAs('condition', node.body, scope);
  const deeper = node.quantifier === 'all' ? compileBlame(node.body, scope) : (): Culprit[] => [];
  return (t, bound) => {
    const culprits: Culprit[] = [];
    search(t, bound, () => {
      if (!attempt(() => (admits?.(t, bound) ?? true) && holds(t, bound) === (node.quantifier === 'no')))
        return false;
      const chosen = node.variables.map(({ text }, index) => ({
        variable: text,
        vertex: bound[outer.length + index],
      }));
      const choice = [...chosen, ...deeper(t, bound)];
      if (choice.length === 1 || culprits.length === 0) culprits.push(...choice);
      // Lone vertices are all marked. Of pairs, one is, since several would run together in a picture.
      return choice.length > 1 || outer.length > 0;
    });
    return culprits;
  };
}

export const culpritsOf = (source: string, facts: Facts): Culprit[] =>
  attempt(() => compileBlame(parse(source), [])(facts, [])) ?? [];
