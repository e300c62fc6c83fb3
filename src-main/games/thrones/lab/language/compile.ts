// Checks an expression's types and turns it into closures. No text is ever run as JavaScript.
import {
  add,
  compare,
  divide,
  modulo,
  multiply,
  parseExact,
  subtract,
  type Exact,
} from '../../../../base/exact';
import type { Facts } from '../facts';
import { MistakeError, nearestNames, type Span } from './mistake';
import { EXTREMES, parse, type Binary, type Expression, type Quantified } from './parse';
import { usageOf, VOCABULARY } from './vocabulary';

interface Values {
  number: Exact;
  condition: boolean;
  vertex: number;
}
type Type = keyof Values;

/** `bound` holds the vertex that each variable in scope stands for, outermost first. */
type Evaluate<Value> = (facts: Facts, bound: number[]) => Value;
type Typed = { [T in Type]: { readonly type: T; readonly evaluate: Evaluate<Values[T]> } }[Type];
export type Scope = readonly string[];

/** What a variable stands for inside `after`, if its vertex is the one deleted. */
const DELETED = -1;

/** Each variable multiplies the work by n. */
const MAX_VARIABLES = 6;

const ARITHMETIC: Partial<Record<string, (x: Exact, y: Exact) => Exact>> = {
  '+': add,
  '-': subtract,
  '*': multiply,
  '/': divide,
  '%': modulo,
};
const ORDER: Record<string, (difference: number) => boolean> = {
  '=': (difference) => difference === 0,
  '!=': (difference) => difference !== 0,
  '<': (difference) => difference < 0,
  '<=': (difference) => difference <= 0,
  '>': (difference) => difference > 0,
  '>=': (difference) => difference >= 0,
};
type Test = Evaluate<boolean>;
const LOGIC: Partial<Record<string, (p: Test, q: Test) => Test>> = {
  and: (p, q) => (t, bound) => p(t, bound) && q(t, bound),
  or: (p, q) => (t, bound) => p(t, bound) || q(t, bound),
  implies: (p, q) => (t, bound) => !p(t, bound) || q(t, bound),
  iff: (p, q) => (t, bound) => p(t, bound) === q(t, bound),
};

const number = (evaluate: Evaluate<Exact>): Typed => ({ type: 'number', evaluate });
const condition = (evaluate: Test): Typed => ({ type: 'condition', evaluate });

function expect<T extends Type>(type: T, typed: Typed, span: Span): Evaluate<Values[T]> {
  if (typed.type === type) return typed.evaluate as Evaluate<Values[T]>;
  const hint = type === 'condition' && typed.type === 'number' ? ' Compare it with something.' : '';
  throw new MistakeError(span, `Expected a ${type}, but this is a ${typed.type}.${hint}`);
}

export function compileAs<T extends Type>(type: T, node: Expression, scope: Scope): Evaluate<Values[T]> {
  if (type === 'vertex' && node.kind === 'name' && !scope.includes(node.name)) {
    const message = `No vertex is called “${node.name}”. Introduce one with “all v:” or “some v:”.`;
    throw new MistakeError(node, message, nearestNames(node.name, scope));
  }
  return expect(type, compile(node, scope), node);
}

const VERTICES_TAKEN = ['no vertex', 'one vertex', 'two vertices'];

const extremeOf =
  (name: string) =>
  (x: Exact, y: Exact): Exact =>
    compare(x, y) > 0 === (name === 'max') ? x : y;

function compileExtreme(name: string, span: Span, args: readonly Expression[], scope: Scope): Typed {
  if (args.length < 2)
    throw new MistakeError(span, `Write “${name}(v: score(v))”, or “${name}(kings, heirs)”.`);
  const terms = args.map((arg) => compileAs('number', arg, scope));
  return number((t, bound) => terms.map((term) => term(t, bound)).reduce(extremeOf(name)));
}

function compileWord(name: string, span: Span, args: readonly Expression[], scope: Scope): Typed {
  if (EXTREMES.includes(name)) return compileExtreme(name, span, args, scope);
  const namesakes = VOCABULARY.filter((word) => word.name === name);
  const word = namesakes.find(({ parameters }) => parameters.length === args.length);
  if (!word) {
    const fitting = VOCABULARY.filter(({ parameters }) => parameters.length === args.length);
    const known = fitting.map((other) => other.name);
    const quantifiers = args.length ? [] : ['all', 'some'];
    const usages = namesakes.map((other) => `“${usageOf(other)}”`).join(' or ');
    const taken = namesakes.map(({ parameters }) => VERTICES_TAKEN[parameters.length]).join(' or ');
    const message = namesakes.length
      ? `“${name}” takes ${taken}. Write ${usages}.`
      : `“${name}” is not a known name.`;
    throw new MistakeError(span, message, nearestNames(name, [...known, ...quantifiers]));
  }
  const [first = (): number => 0, second = first] = args.map((arg) => compileAs('vertex', arg, scope));
  return word.type === 'number'
    ? number((t, bound) => word.read(t, first(t, bound), second(t, bound)))
    : condition((t, bound) => word.read(t, first(t, bound), second(t, bound)));
}

function compileBinary({ operator, left, right, chained }: Binary, scope: Scope): Typed {
  const connect = LOGIC[operator];
  if (connect)
    return condition(connect(compileAs('condition', left, scope), compileAs('condition', right, scope)));

  const first = compile(left, scope);
  if (first.type !== 'number' && !chained && (operator === '=' || operator === '!=')) {
    const second = compileAs(first.type, right, scope);
    return condition((t, bound) => (first.evaluate(t, bound) === second(t, bound)) === (operator === '='));
  }

  const x = expect('number', first, left);
  const y = compileAs('number', right, scope);
  const calculate = ARITHMETIC[operator];
  if (!calculate) {
    const accepts = ORDER[operator];
    return condition((t, bound) => accepts(compare(x(t, bound), y(t, bound))));
  }
  const divides = operator === '/' || operator === '%';
  return number((t, bound) => {
    const operand = y(t, bound);
    if (divides && compare(operand, 0) === 0) {
      throw new MistakeError(right, `This divides by 0 on a tournament with n = ${t.n}.`);
    }
    return calculate(x(t, bound), operand);
  });
}

function widen(scope: Scope, { variables }: Quantified): Scope {
  return variables.reduce((names, variable) => {
    if (names.includes(variable.text) || VOCABULARY.some((word) => word.name === variable.text)) {
      throw new MistakeError(
        variable,
        `“${variable.text}” already has a meaning. Give the vertex another name.`,
      );
    }
    if (names.length === MAX_VARIABLES) {
      throw new MistakeError(variable, `At most ${MAX_VARIABLES} vertices can be named at once.`);
    }
    return [...names, variable.text];
  }, scope);
}

/** Tries every choice of vertices that the filter admits, until `visit` is true. */
type Search = (t: Facts, bound: number[], visit: Test) => boolean;

export function compileChoices(node: Quantified, outer: Scope): { scope: Scope; search: Search } {
  const scope = widen(outer, node);
  const admits = node.filter ? compileAs('condition', node.filter, scope) : (): boolean => true;
  const search = (t: Facts, bound: number[], visit: Test, slot = outer.length): boolean => {
    if (slot === scope.length) return admits(t, bound) && visit(t, bound);
    for (bound[slot] = 0; bound[slot] < t.n; bound[slot]++)
      if (search(t, bound, visit, slot + 1)) return true;
    return false;
  };
  return { scope, search };
}

function compileAfter(node: Quantified & Span, scope: Scope): Typed {
  if (node.filter) throw new MistakeError(node.filter, '“after” takes no “where”. Write “after(v: kings)”.');
  const deletions = node.variables.map(({ text: name, start, end }) =>
    compileAs('vertex', { kind: 'name', name, start, end }, scope),
  );
  const { type, evaluate } = compile(node.body, scope);
  if (type === 'vertex')
    throw new MistakeError(node.body, 'Expected a number or a condition, but this is a vertex.');
  const inWhatIsLeft: Evaluate<Exact | boolean> = (t, bound) => {
    for (const deletion of deletions) {
      const gone = deletion(t, bound);
      t = t.after(gone);
      bound = bound.map((v) => (v === gone ? DELETED : v - Number(v > gone)));
    }
    return evaluate(t, bound);
  };
  return { type, evaluate: inWhatIsLeft } as Typed;
}

function compileQuantified(node: Quantified & Span, outer: Scope): Typed {
  if (node.quantifier === 'after') return compileAfter(node, outer);
  const { scope, search } = compileChoices(node, outer);
  const fold = (term: Evaluate<Exact>, join: (x: Exact, y: Exact) => Exact, first?: Exact): Typed =>
    number((t, bound) => {
      let result = first;
      search(t, bound, () => {
        result = result === undefined ? term(t, bound) : join(result, term(t, bound));
        return false;
      });
      if (result !== undefined) return result;
      throw new MistakeError(
        node,
        `“${node.quantifier}” has no vertex to choose from on a tournament with n = ${t.n}. Leave such tournaments out with a condition: for “where wins(v)”, that is “some v: wins(v)”.`,
      );
    });
  const total = (term: Evaluate<Exact>): Typed => fold(term, add, 0);

  if (EXTREMES.includes(node.quantifier))
    return fold(compileAs('number', node.body, scope), extremeOf(node.quantifier));
  if (node.quantifier === 'sum') return total(compileAs('number', node.body, scope));
  const holds = compileAs('condition', node.body, scope);
  if (node.quantifier === 'count') return total((t, bound) => Number(holds(t, bound)));
  if (node.quantifier === 'some') return condition((t, bound) => search(t, bound, holds));
  const refutes: Test = node.quantifier === 'no' ? holds : (t, bound) => !holds(t, bound);
  return condition((t, bound) => !search(t, bound, refutes));
}

function compile(node: Expression, scope: Scope): Typed {
  switch (node.kind) {
    case 'number': {
      const value = parseExact(node.text);
      return number(() => value);
    }
    case 'name': {
      const slot = scope.indexOf(node.name);
      if (slot < 0) return compileWord(node.name, node, [], scope);
      const evaluate: Evaluate<number> = (_, bound) => {
        if (bound[slot] !== DELETED) return bound[slot];
        throw new MistakeError(
          node,
          `“${node.name}” stands for a vertex that has been deleted. Keep two vertices apart with “where u != v”.`,
        );
      };
      return { type: 'vertex', evaluate };
    }
    case 'call':
      return compileWord(node.callee.text, node.callee, node.args, scope);
    case 'not': {
      const operand = compileAs('condition', node.operand, scope);
      return condition((t, bound) => !operand(t, bound));
    }
    case 'negative': {
      const operand = compileAs('number', node.operand, scope);
      return number((t, bound) => subtract(0, operand(t, bound)));
    }
    case 'binary':
      return compileBinary(node, scope);
    case 'quantified':
      return compileQuantified(node, scope);
  }
}

/** Throws a `MistakeError` if the text is not a condition on a tournament. A blank one admits them all. */
export function compileCondition(source: string): (facts: Facts) => boolean {
  const evaluate = compileAs('condition', parse(source.trim() ? source : 'true'), []);
  const bound: number[] = [];
  return (facts) => evaluate(facts, bound);
}

/** What can be counted: a number, or whether a condition holds. */
export function compileQuantity(source: string): (facts: Facts) => Exact | boolean {
  const { evaluate } = compile(parse(source), []);
  const bound: number[] = [];
  return (facts) => evaluate(facts, bound);
}
