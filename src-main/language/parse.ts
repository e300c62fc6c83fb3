// Parses expressions by precedence climbing. Words such as "if", "in" and "div" are ordinary names to the
// tokenizer, and mean something only in their place, so that they can still name a variable.
import { MistakeError, nearestNames } from './mistake';
import { named, type Choices, type Expression } from './syntax';
import { tokenize, type Token } from './tokens';

/** Loosest first. */
const LEVELS = [
  ['iff'],
  ['implies'],
  ['or'],
  ['and'],
  ['=', '!=', '<', '<=', '>', '>=', 'in', 'divides'],
  ['..'],
  ['xor'],
  ['+', '-'],
  ['*', '/', '%', 'div'],
  ['^'],
];
export const levelOf = (operator: string): number => LEVELS.findIndex((level) => level.includes(operator));
const COMPARISON = levelOf('=');
const GROUPS_RIGHT = ['implies', '^'];
const WORD_OPERATORS = ['and', 'or', 'implies', 'iff', 'mod', 'div', 'xor', 'in', 'divides'];
const CLOSERS: Partial<Record<string, string>> = { '(': ')', '[': ']', '{': '}' };

/** Written like a call, with variables and a colon inside the brackets. */
const FOLDS = ['count', 'sum', 'max', 'min', 'after'];

/** Keeps the parser's recursion shallow. */
const MAX_LENGTH = 1000;

function binary(operator: string, left: Expression, right: Expression, chained = false): Expression {
  return { kind: 'binary', operator, left, right, chained, start: left.start, end: right.end };
}

/** "d divides n" is short for "n mod d = 0". */
function divides(divisor: Expression, multiple: Expression): Expression {
  const span = { start: divisor.start, end: multiple.end };
  return binary('=', { ...binary('%', multiple, divisor), ...span }, { kind: 'number', text: '0', ...span });
}

export class Parser {
  private index = 0;
  private readonly tokens: readonly Token[];
  private readonly variables = new Set<string>();

  constructor(
    tokens: readonly Token[],
    /** For messages: some variables as this language writes them, such as "v" or "k in 1..3". */
    private readonly sample: string,
  ) {
    const end = tokens.at(-1)?.end ?? 0;
    this.tokens = [...tokens, { kind: 'end', text: '', start: end, end }];
  }

  get next(): Token {
    return this.tokens[this.index];
  }

  /** Where the last token that was taken ends. */
  get end(): number {
    return this.tokens[this.index - 1].end;
  }

  take(): Token {
    const { next } = this;
    if (next.kind !== 'end') this.index++;
    return next;
  }

  sees(text: string, ahead = 0): boolean {
    const token = this.tokens.at(this.index + ahead);
    return token?.text === text && token.kind !== 'string';
  }

  accept(text: string): Token | undefined {
    return this.sees(text) ? this.take() : undefined;
  }

  /** `wanted` completes "Expected …". */
  expect(text: string, wanted: string): Token {
    if (this.sees(text)) return this.take();
    throw new MistakeError(this.next, `Expected ${wanted}.`);
  }

  name(wanted: string): Token {
    if (this.next.kind === 'name') return this.take();
    throw new MistakeError(this.next, `Expected ${wanted}.`);
  }

  list<Item>(item: () => Item): Item[] {
    const items = [item()];
    while (this.accept(',')) items.push(item());
    return items;
  }

  finish(): void {
    if (this.next.kind === 'end') return;
    if (/^[)\]}]$/.test(this.next.text)) throw new MistakeError(this.next, 'This bracket was never opened.');
    throw this.operatorMissing();
  }

  /** Takes the bracket that closes `open`, and returns where it ends. */
  close(open: Token): number {
    if (this.accept(CLOSERS[open.text] ?? '')) return this.end;
    if (/^[)\]}]?$/.test(this.next.text)) throw new MistakeError(open, 'This bracket is never closed.');
    throw this.operatorMissing();
  }

  expression(loosest = 0): Expression {
    let left = this.operand();
    let lastCompared: Expression | undefined;
    for (;;) {
      const isNotIn = this.sees('not') && this.sees('in', 1);
      const level = isNotIn ? COMPARISON : levelOf(this.next.text);
      if (level < loosest || this.next.kind === 'string') return left;
      if (isNotIn) this.take();
      const operator = this.take().text;
      const right = this.expression(GROUPS_RIGHT.includes(operator) ? level : level + 1);
      const isOrder = level === COMPARISON && operator !== 'in' && operator !== 'divides';
      // As in mathematics, a < b < c says that a < b and b < c.
      if (isOrder && lastCompared) left = binary('and', left, binary(operator, lastCompared, right, true));
      else if (operator === 'divides') left = divides(left, right);
      else left = binary(operator, left, right);
      if (isNotIn) left = { kind: 'not', operand: left, start: left.start, end: left.end };
      lastCompared = isOrder ? right : undefined;
    }
  }

  /** In "u, v in cells", both range over the set. */
  variable(): Choices['variables'] {
    const names = this.list(() => this.name(`a name for the variable, as in “${this.sample}”`));
    for (const { text } of names) this.variables.add(text);
    const set = this.accept('in') && this.expression(levelOf('..'));
    return names.map((name) => ({ name, set }));
  }

  choices(): Choices {
    const variables = this.list(() => this.variable()).flat();
    return { variables, filter: this.accept('where') && this.expression() };
  }

  private operatorMissing(): MistakeError {
    const { kind, text } = this.next;
    const suggestions = kind === 'name' ? nearestNames(text, WORD_OPERATORS) : [];
    const isProduct =
      kind === 'name' && this.tokens[this.index - 1].kind === 'number' && this.next.start === this.end;
    if (isProduct) return new MistakeError(this.next, 'To multiply, write “*”.', [` * ${text}`]);
    const message = `Expected an operator, such as “and” or “=”, not “${text}”.`;
    return new MistakeError(this.next, message, suggestions);
  }

  private operand(): Expression {
    const token = this.take();
    const { kind, text, start, end } = token;
    if (kind === 'number') return { kind, text, start, end };
    if (kind === 'name') return this.startingWith(token);
    const symbol = kind === 'symbol' ? text : undefined;
    if (symbol === 'not' || symbol === '-') {
      const operand = this.expression(symbol === 'not' ? COMPARISON : levelOf('^'));
      return { kind: symbol === 'not' ? 'not' : 'negative', operand, start, end: operand.end };
    }
    if (symbol === '(') return { ...this.expression(), start, end: this.close(token) };
    if (symbol === '{') return { kind: 'set', members: this.arguments(token), start, end: this.end };
    if (symbol === 'all' || symbol === 'some' || symbol === 'no') return this.quantified(token);
    const found = kind === 'end' ? 'but the expression ends here' : `not “${text}”`;
    throw new MistakeError(token, `Expected a name or a number, ${found}.`);
  }

  private startingWith(name: Token): Expression {
    const { text, start } = name;
    if (text === 'if' && !this.variables.has(text)) return this.conditional(name);
    const isFold = FOLDS.includes(text);
    if (isFold && this.next.kind === 'name' && (this.sees(':', 1) || this.sees('in', 1)))
      throw new MistakeError(name, `“${text}” takes brackets, as in ${text}(${this.sample}: …).`);
    const open = this.accept('(') ?? this.accept('[');
    if (!open) return named(name);
    if (isFold && this.seesVariables) return { ...this.quantified(name), end: this.close(open) };
    return { kind: 'call', callee: name, args: this.arguments(open), start, end: this.end };
  }

  private arguments(open: Token): Expression[] {
    const all = this.sees(CLOSERS[open.text] ?? '') ? [] : this.list(() => this.expression());
    this.close(open);
    return all;
  }

  private conditional({ start }: Token): Expression {
    const test = this.expression();
    this.expect('then', '“then”, as in “if a > b then a else b”');
    const yes = this.expression();
    this.expect('else', '“else”, as in “if a > b then a else b”');
    const no = this.expression();
    return { kind: 'if', test, yes, no, start, end: no.end };
  }

  /** Tells max(u, v: …) from max(n, kings). */
  private get seesVariables(): boolean {
    let ahead = 1;
    while (this.sees(',', ahead)) ahead += 2;
    return this.next.kind === 'name' && [':', 'where', 'in'].some((text) => this.sees(text, ahead));
  }

  private quantified({ text: quantifier, start }: Token): Expression {
    const { variables, filter } = this.choices();
    // count(k in 1..9 where prime(k)) needs nothing more.
    if (quantifier === 'count' && filter && this.sees(')'))
      return { kind: 'quantified', quantifier, variables, body: filter, start, end: filter.end };
    this.expect(':', `a colon, as in “all ${this.sample}: …”`);
    const body = this.expression();
    return { kind: 'quantified', quantifier, variables, filter, body, start, end: body.end };
  }
}

/** A text that is one expression. */
export function parse(source: string, sample: string, most = MAX_LENGTH): Expression {
  if (source.length > most) {
    const excess = { start: most, end: source.length };
    throw new MistakeError(excess, `An expression may have at most ${most} characters.`);
  }
  const parser = new Parser(tokenize(source), sample);
  const expression = parser.expression();
  parser.finish();
  return expression;
}
