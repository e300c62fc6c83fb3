// The language as the Lab speaks it: about a tournament and its vertices.
import type { Exact } from '../../../../base/exact';
import { ExpressionCompiler } from '../../../../language/compile';
import type { Compiler, Dialect, Scope, Term, Variable } from '../../../../language/dialect';
import { MistakeError, type Span } from '../../../../language/mistake';
import { parse } from '../../../../language/parse';
import { named, partsOf, type Expression, type Quantified } from '../../../../language/syntax';
import { word, type Value, type Word } from '../../../../language/words';
import type { Facts } from '../facts';
import { VOCABULARY } from './vocabulary';

/** What a variable stands for inside `after`, if its vertex is the one deleted. */
const DELETED = -1;

export class TournamentDialect implements Dialect {
  /** Set this before evaluating. */
  facts!: Facts;
  readonly sample = 'v';
  readonly subject = { type: 'vertex', all: () => ({ members: this.facts.vertices }) };
  readonly forms = { after: this.compileAfter.bind(this) };
  readonly words: Word[] = VOCABULARY.map(({ usage, parameters, type, meaning, read }) => {
    const types = [...parameters.map(() => 'vertex'), type];
    return word(usage, types, meaning, (u: number, v: number) => read(this.facts, u, v), true);
  });
  readonly compiler: Compiler = new ExpressionCompiler(this);

  parse(source: string): Expression {
    return parse(source, this.sample);
  }

  whereabouts(): string {
    // A constant is worked out before there is any tournament.
    return this.facts ? ` on a tournament with n = ${this.facts.n}` : '';
  }

  readerOf(variable: Variable, use: Span): (() => Value) | undefined {
    if (variable.type !== 'vertex') return undefined;
    const message = `“${variable.name}” stands for a vertex that has been deleted. Keep two vertices apart with “where u != v”.`;
    return () => {
      if (variable.value === DELETED) throw new MistakeError(use, message);
      return variable.value;
    };
  }

  private compileAfter(node: Quantified & Span, scope: Scope, compiler: Compiler): Term {
    const extra = node.filter ?? node.variables.find(({ set }) => set)?.set;
    if (extra) throw new MistakeError(extra, '“after” takes no “where” or “in”. Write “after(v: kings)”.');
    const deletions = node.variables.map(({ name }) =>
      compiler.compileAs<number>('vertex', named(name), scope),
    );
    const { type, evaluate } = compiler.compile(node.body, scope);
    expectQuantity(type, node.body);
    const vertices = scope.filter((variable) => variable.type === 'vertex') as { value: number }[];
    const inWhatIsLeft = (): Value => {
      const { facts } = this;
      const values = vertices.map(({ value }) => value);
      try {
        for (const deletion of deletions) {
          const gone = deletion();
          this.facts = this.facts.after(gone);
          for (const vertex of vertices)
            vertex.value = vertex.value === gone ? DELETED : vertex.value - Number(vertex.value > gone);
        }
        return evaluate();
      } finally {
        this.facts = facts;
        vertices.forEach((vertex, index) => (vertex.value = values[index]));
      }
    };
    return { type, evaluate: inWhatIsLeft };
  }
}

function expectQuantity(type: string, span: Span): void {
  if (type !== 'number' && type !== 'condition')
    throw new MistakeError(span, `Expected a number or a condition, but this is a ${type}.`);
}

/** In a measurement, it stands for each legal move in turn. */
const MOVE = 'move';

function usesMove(node: Expression): boolean {
  if (node.kind === 'call' && node.callee.text === MOVE) return true;
  const isNamed = node.kind === 'quantified' && node.variables.some(({ name }) => name.text === MOVE);
  // "after" reads its variables. Any other quantifier makes its own.
  return isNamed ? node.quantifier === 'after' : partsOf(node).some(usesMove);
}

export interface Measure {
  readonly isOfMove: boolean;
  evaluate(facts: Facts, move?: number): Exact | boolean;
}

/** A number or a condition, about a tournament or about one of its moves. A blank one is true. */
export function compileMeasure(source: string, wanted?: 'condition'): Measure {
  const dialect = new TournamentDialect();
  const node = dialect.parse(source.trim() ? source : 'true');
  const move: Variable = { name: MOVE, type: 'vertex', value: 0 };
  const isOfMove = usesMove(node);
  const scope = isOfMove ? [move] : [];
  if (wanted) dialect.compiler.compileAs(wanted, node, scope);
  const { type, evaluate } = dialect.compiler.compile(node, scope);
  expectQuantity(type, node);
  return {
    isOfMove,
    evaluate(facts, vertex = 0) {
      dialect.facts = facts;
      move.value = vertex;
      return evaluate() as Exact | boolean;
    },
  };
}

/** Throws a `MistakeError` if the text is not a condition on a tournament. A blank one admits them all. */
export function compileCondition(source: string): (facts: Facts) => boolean {
  const dialect = new TournamentDialect();
  const holds = dialect.compiler.compileAs<boolean>(
    'condition',
    dialect.parse(source.trim() ? source : 'true'),
    [],
  );
  return (facts) => {
    dialect.facts = facts;
    return holds();
  };
}
