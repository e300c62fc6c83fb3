// Turns a program into closures that find and make its moves.
//
// A position is an array of numbers: its status, the counters, and then the cells. A move copies the array and
// applies its effects to the copy, while they all read the original.
import { compare, exactText, isWhole, type Exact } from '../../base/exact';
import { grouped } from '../../base/words';
import type { Move, Player } from '../../core/rules';
import type { Result } from '../../core/value';
import { compileChoices, type CompiledChoices } from '../../language/choices';
import { ExpressionCompiler } from '../../language/compile';
import type { Scope } from '../../language/dialect';
import { TooMuchWork } from '../../language/meter';
import { MistakeError, nearestNames } from '../../language/mistake';
import { conjunctsOf, type Expression } from '../../language/syntax';
import { memberOf, type Type, type Value, type ValueSet } from '../../language/words';
import { gameDialect, type View } from '../dialect';
import { sourceOf, type Effect, type Ending, type MoveRule, type Program } from './program';
import { setUp, type Setup } from './setup';

export type Position = readonly Exact[];

export const MOST_MOVES = 10_000;

/** A status is 0 or 1 for whose turn it is, plus twice the place of the result in this list. */
const RESULTS = [undefined, 1, 2, 'draw'] as const;
export const STATUSES = 2 * RESULTS.length;

export const turnIn = (position: Position): Player => ((position[0] as number) & 1 ? 2 : 1);

/** Where "win if" or its like has ended the game. */
export const resultIn = (position: Position): Result | undefined => RESULTS[(position[0] as number) >> 1];

interface Test {
  readonly node: Expression;
  holds(): boolean;
}

export interface CompiledRule {
  readonly rule: MoveRule;
  readonly choices: CompiledChoices;
  /** The parts of its condition. */
  readonly tests: readonly Test[];
  /** Each changes the copy, or answers false if that would make a counter negative. */
  readonly effects: readonly { readonly effect: Effect; apply(next: Exact[]): boolean }[];
  readonly passesTurn: boolean;
}

export class Machine {
  readonly setup: Setup;
  readonly start: Position;
  readonly view: View = { position: [], me: 1 };
  readonly compiler: ExpressionCompiler;
  readonly rules: readonly CompiledRule[];
  readonly counters: readonly string[];
  private readonly always: readonly Test[];
  private readonly endings: readonly (Test & { ending: Ending })[];
  private readonly payoff?: () => Exact;
  private readonly searches: readonly (() => boolean)[];
  private found: Position[] = [];
  private names?: Move[];

  constructor(readonly program: Program) {
    this.setup = setUp(program);
    this.start = [0, ...this.setup.values];
    this.counters = program.counters.map(({ name }) => name.text);
    this.compiler = new ExpressionCompiler(
      gameDialect(this.view, this.counters, this.setup.grid, program.definitions),
    );
    this.rules = program.moves.map((rule) => this.compileRule(rule));
    this.always = program.always.flatMap(conjunctsOf).map((node) => this.compileTest(node, []));
    this.endings = program.endings.map((ending) => ({ ending, ...this.compileTest(ending.condition, []) }));
    this.payoff = program.payoff && this.compiler.compileAs('number', program.payoff, []);
    if (program.estimate) this.compiler.compileAs('number', program.estimate, []);
    for (const definition of program.definitions.values()) this.compiler.check(definition);
    this.searches = this.rules.map((compiled) => compiled.choices.until(() => this.collect(compiled)));
    const broken = this.brokenBy(this.start);
    if (broken) throw new MistakeError(broken, `The start breaks “${sourceOf(program, broken)}”.`);
  }

  /** The positions that the moves lead to. Given `names`, it adds each move's name there. */
  successors(position: Position, names?: Move[]): Position[] {
    this.found = [];
    if (resultIn(position)) return this.found;
    this.names = names;
    this.look(position);
    for (const search of this.searches) search();
    return this.found;
  }

  /** Stops at the first move that it finds. */
  canMove(position: Position): boolean {
    if (resultIn(position)) return false;
    this.look(position);
    return this.rules.some((compiled) => compiled.choices.until(() => Array.isArray(this.make(compiled)))());
  }

  /** Readies the closures to read a position, for the player to move there or another. */
  look(position: Position, me: number = turnIn(position)): void {
    this.view.position = position;
    this.view.me = me;
    this.compiler.meter.reset();
  }

  /** Makes the move that a rule's variables now stand for. Otherwise gives the effect or the "always" that forbids it. */
  make({ effects, passesTurn }: CompiledRule): Position | Effect | Expression {
    const { view } = this;
    const { position, me } = view;
    const next = position.slice();
    for (const { effect, apply } of effects) if (!apply(next)) return effect;
    if (passesTurn) next[0] = 2 - me;
    if (this.always.length + this.endings.length === 0) return next;
    const broken = this.firstBroken(next);
    view.position = next;
    const ending = broken ? undefined : this.endings.find(({ holds }) => holds())?.ending;
    view.position = position;
    if (ending) next[0] = (next[0] as number) + 2 * { win: me, lose: 3 - me, draw: 3 }[ending.outcome];
    return broken ?? next;
  }

  /** The "always" that rules a position out, if one does. */
  brokenBy(position: Position): Expression | undefined {
    this.look(position);
    return this.firstBroken(position);
  }

  /** Whether a move to this position would end the game by "win if" or its like. */
  endsAt(position: Position): boolean {
    this.look(position);
    return this.endings.some(({ holds }) => holds());
  }

  /** The statement that ended the game here. */
  endingAt(position: Position): Ending | undefined {
    const result = resultIn(position);
    // The last move was the other player's, unless it earned another turn.
    return [3 - turnIn(position), turnIn(position)]
      .map((me) => {
        this.look(position, me);
        const ending = this.endings.find(({ holds }) => holds())?.ending;
        return ending && { win: me, lose: 3 - me, draw: 'draw' }[ending.outcome] === result
          ? ending
          : undefined;
      })
      .find(Boolean);
  }

  payoffAt(position: Position): Exact | undefined {
    this.look(position);
    return this.payoff?.();
  }

  /** As it stands in a move's name. */
  valueText(type: Type, value: Value): string {
    if (type === 'cell') return this.setup.grid?.names[value as number] ?? '';
    if (type === 'condition') return String(value);
    const member = memberOf(type);
    if (!member) return exactText(value as Exact);
    const set = value as ValueSet;
    if ('low' in set) return `${exactText(set.low)}..${exactText(set.high)}`;
    return set.members.map((each) => this.valueText(member, each)).join('+');
  }

  nameOf({ rule, choices }: CompiledRule): Move {
    return [rule.name.text, ...choices.scope.map(({ type, value }) => this.valueText(type, value))].join(':');
  }

  /** After a split, each heap is a position of its own. */
  private firstBroken(position: Position): Expression | undefined {
    const { view, always } = this;
    const before = view.position;
    const parts = this.setup.splits ? position.slice(1).map((size) => [0, size]) : [position];
    let broken: Test | undefined;
    for (const part of parts) {
      view.position = part;
      broken ??= always.find(({ holds }) => !holds());
    }
    view.position = before;
    return broken?.node;
  }

  private collect(compiled: CompiledRule): boolean {
    const made = this.make(compiled);
    if (!Array.isArray(made)) return false;
    if (this.found.push(made) > MOST_MOVES)
      throw new TooMuchWork(
        compiled.rule,
        `This gives more than the ${grouped(MOST_MOVES)} moves that one position may have.`,
      );
    this.names?.push(this.nameOf(compiled));
    return false;
  }

  private compileTest(node: Expression, scope: Scope): Test {
    return { node, holds: this.compiler.compileAs('condition', node, scope) };
  }

  private compileRule(rule: MoveRule): CompiledRule {
    const choices = compileChoices(rule, rule, [], this.compiler);
    const changes = rule.effects.filter(({ kind }) => kind !== 'again');
    const targets = changes.map((effect) => (effect.kind === 'counter' ? effect.name.text : undefined));
    const again = changes.find((_, index) =>
      this.setup.splits ? index > 0 : targets[index] && targets.indexOf(targets[index]) < index,
    );
    if (again)
      throw new MistakeError(
        again,
        'A move can set a counter only once, since its effects all happen together.',
      );
    return {
      rule,
      choices,
      tests: (rule.filter ? conjunctsOf(rule.filter) : []).map((node) =>
        this.compileTest(node, choices.scope),
      ),
      effects: changes.map((effect) => ({ effect, apply: this.compileEffect(effect, choices.scope) })),
      passesTurn: changes.length === rule.effects.length,
    };
  }

  private compileEffect(effect: Effect, scope: Scope): (next: Exact[]) => boolean {
    if (effect.kind === 'cell') return this.compileCell(effect, scope);
    if (effect.kind === 'again') return () => true;
    if (effect.kind === 'heaps') {
      const parts = effect.sizes.map((size, index) => this.compileCounter(1 + index, size, 'A heap', scope));
      return (next) => parts.every((part) => part(next));
    }
    const { name, value } = effect;
    const index = this.counters.indexOf(name.text);
    if (index >= 0) return this.compileCounter(1 + index, value, `“${name.text}”`, scope);
    const message = `“${name.text}” is not a counter, so a move cannot change it. Counters are named by “start”.`;
    throw new MistakeError(name, message, nearestNames(name.text, this.counters));
  }

  private compileCounter(
    place: number,
    node: Expression,
    what: string,
    scope: Scope,
  ): (next: Exact[]) => boolean {
    const evaluate = this.compiler.compileAs<Exact>('number', node, scope);
    const { splits } = this.setup;
    return (next) => {
      const value = evaluate();
      if (typeof value === 'number' ? value < 0 : compare(value, 0) < 0) return false;
      if (!isWhole(value))
        throw new MistakeError(
          node,
          `${what} would be ${exactText(value)}, which is not a whole number. “div” divides and rounds down.`,
        );
      if (splits && compare(value, this.view.position[1]) >= 0)
        throw new MistakeError(
          node,
          `In a game with “heaps”, a move must leave smaller heaps, and this leaves ${exactText(value)}.`,
        );
      next[place] = value;
      return true;
    };
  }

  private compileCell(effect: Effect & { kind: 'cell' }, outer: Scope): (next: Exact[]) => boolean {
    const { compiler } = this;
    if (!this.setup.grid) throw new MistakeError(effect, compiler.dialect.whyUnknown?.('board') ?? '');
    const choices = compileChoices(effect.each ?? { variables: [] }, effect, outer, compiler);
    const cell = compiler.compileAs<number>('cell', effect.cell, choices.scope);
    const mark = compiler.compileAs<Exact>('number', effect.value, choices.scope);
    const firstCell = 1 + this.counters.length;
    let target: Exact[] = [];
    const setAll = choices.until(() => {
      const value = mark();
      if (value !== 0 && value !== 1 && value !== 2)
        throw new MistakeError(effect.value, `A cell holds 0, 1 or 2, and this is ${exactText(value)}.`);
      target[firstCell + cell()] = value;
      return false;
    });
    return (next) => {
      target = next;
      return !setAll();
    };
  }
}
