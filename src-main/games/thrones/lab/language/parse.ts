// Parses the Lab's statements by recursive descent. `LEVELS` lists the operators from the loosest to the tightest, and
// each node keeps its span of the source, so that a mistake can be shown in place.
import { MistakeError, nearestNames, type Span } from './mistake';
import { tokenize, type Token } from './tokens';

export type Expression = Span &
  (
    | { readonly kind: 'number'; readonly text: string }
    | { readonly kind: 'name'; readonly name: string }
    | { readonly kind: 'call'; readonly callee: Token; readonly args: readonly Expression[] }
    | { readonly kind: 'not' | 'negative'; readonly operand: Expression }
    | Binary
    | Quantified
  );

export interface Binary {
  readonly kind: 'binary';
  readonly operator: string;
  readonly left: Expression;
  readonly right: Expression;
  /** Continues a chain of comparisons, which only numbers can form. */
  readonly chained: boolean;
}

export interface Quantified {
  readonly kind: 'quantified';
  readonly quantifier: string;
  readonly variables: readonly Token[];
  readonly filter?: Expression;
  readonly body: Expression;
}

/** Loosest first. */
const LEVELS = [
  ['iff'],
  ['implies'],
  ['or'],
  ['and'],
  ['=', '!=', '<', '<=', '>', '>='],
  ['+', '-'],
  ['*', '/', '%'],
];
const levelOf = (operator: string): number => LEVELS.findIndex((level) => level.includes(operator));
const COMPARISON = levelOf('=');
export const EXTREMES = ['max', 'min'];
const WORD_OPERATORS = ['and', 'or', 'implies', 'iff', 'mod'];

function binary(operator: string, left: Expression, right: Expression, chained = false): Expression {
  return { kind: 'binary', operator, left, right, chained, start: left.start, end: right.end };
}

/** Precedence climbing. */
class Parser {
  private index = 0;

  constructor(private readonly tokens: readonly Token[]) {}

  whole(): Expression {
    const expression = this.expression();
    if (this.next.kind === 'end') return expression;
    if (this.next.text === ')') throw new MistakeError(this.next, 'This bracket was never opened.');
    throw this.operatorMissing();
  }

  private get next(): Token {
    return this.tokens[this.index];
  }

  private take(): Token {
    return this.tokens[this.index++];
  }

  private accept(symbol: string): Token | undefined {
    return this.next.text === symbol ? this.take() : undefined;
  }

  private operatorMissing(): MistakeError {
    const { kind, text } = this.next;
    const suggestions = kind === 'name' ? nearestNames(text, WORD_OPERATORS) : [];
    return new MistakeError(
      this.next,
      `Expected an operator, such as “and” or “=”, not “${text}”.`,
      suggestions,
    );
  }

  /** Takes the bracket that closes `open`, and returns where it ends. */
  private close(open: Token): number {
    if (this.next.kind === 'end') throw new MistakeError(open, 'This bracket is never closed.');
    if (this.next.text !== ')') throw this.operatorMissing();
    return this.take().end;
  }

  private expression(loosest = 0): Expression {
    let left = this.operand();
    let lastCompared: Expression | undefined;
    for (let level; (level = levelOf(this.next.text)) >= loosest;) {
      const operator = this.take().text;
      const right = this.expression(operator === 'implies' ? level : level + 1);
      // As in mathematics, a < b < c says that a < b and b < c.
      const chained = level === COMPARISON && lastCompared && binary(operator, lastCompared, right, true);
      left = chained ? binary('and', left, chained) : binary(operator, left, right);
      lastCompared = level === COMPARISON ? right : undefined;
    }
    return left;
  }

  private operand(): Expression {
    const token = this.take();
    const { kind, text, start, end } = token;
    if (kind === 'number') return { kind, text, start, end };
    if (kind === 'name') return this.nameOrCall(token);
    if (text === 'not' || text === '-') {
      const operand = this.expression(text === 'not' ? COMPARISON : LEVELS.length);
      return { kind: text === 'not' ? 'not' : 'negative', operand, start, end: operand.end };
    }
    if (text === '(') return { ...this.expression(), start, end: this.close(token) };
    if (['all', 'some', 'no'].includes(text)) return this.quantified(token);
    if (text === 'count' || text === 'sum') {
      const open = this.accept('(');
      const example = text === 'count' ? 'count(v: king(v))' : 'sum(v: score(v))';
      if (!open) throw new MistakeError(token, `“${text}” takes brackets, as in ${example}.`);
      return { ...this.quantified(token), end: this.close(open) };
    }
    const found = kind === 'end' ? 'but the expression ends here' : `not “${text}”`;
    throw new MistakeError(token, `Expected a name or a number, ${found}.`);
  }

  private nameOrCall(name: Token): Expression {
    const open = this.accept('(');
    if (!open) return { kind: 'name', name: name.text, start: name.start, end: name.end };
    if (name.text === 'after' || (EXTREMES.includes(name.text) && this.namesVertices))
      return { ...this.quantified(name), end: this.close(open) };
    const args = this.next.text === ')' ? [] : this.list(() => this.expression());
    return { kind: 'call', callee: name, args, start: name.start, end: this.close(open) };
  }

  /** Tells max(u, v: …) from max(n, kings). */
  private get namesVertices(): boolean {
    const beyond = this.tokens.slice(this.index).find(({ kind, text }) => kind !== 'name' && text !== ',');
    return beyond?.text === ':' || beyond?.text === 'where';
  }

  private quantified({ text: quantifier, start }: Token): Expression {
    const variables = this.list(() => {
      if (this.next.kind === 'name') return this.take();
      throw new MistakeError(this.next, 'Expected a name for the vertex, as in “all v: score(v) < n”.');
    });
    const filter = this.accept('where') && this.expression();
    if (!this.accept(':'))
      throw new MistakeError(this.next, 'Expected a colon, as in “all v: score(v) < n”.');
    const body = this.expression();
    return { kind: 'quantified', quantifier, variables, filter, body, start, end: body.end };
  }

  private list<Item>(item: () => Item): Item[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }
}

export function parse(source: string): Expression {
  return new Parser(tokenize(source)).whole();
}
