// An impartial game of counters, seen as a set of positions of every size, with no start and no turn.
import { OutOfReachError } from '../../../base/errors';
import { exactText, parseExact, type Exact } from '../../../base/exact';
import type { Move } from '../../../core/rules';
import { parse } from '../../../language/parse';
import { namesIn, type Expression } from '../../../language/syntax';
import { MistakeError } from '../../../language/mistake';
import { contains } from '../../../language/words';
import { resultIn, type Machine, type Position } from '../machine';
import { SAMPLE_VARIABLE } from '../../dialect';
import { rulesFrom, type WrittenRules } from '../rules';
import type { RulesSpec } from '../spec';

/** The counters, in the order of "start". */
export type Point = readonly Exact[];

/** A move, and where it leads. */
export interface Option {
  readonly point: Point;
  /** Where "win if" or "lose if" ends the game: whether the player who moved has won. */
  readonly wins?: boolean;
}

/** Why no formula for the losing positions makes sense, if none does. */
export function whyNoFormula({ machine }: WrittenRules): string | undefined {
  const { setup, program } = machine;
  if (setup.grid) return 'A formula needs a game of counters, and this one has a board.';
  if (program.payoff) return 'A formula needs a game that is won or lost, and this one has a payoff.';
  if (!setup.isImpartial)
    return 'A formula needs a game in which the players take turns, and have the same moves.';
  if (program.endings.some(({ outcome }) => outcome === 'draw'))
    return 'A formula needs a game with no draws.';
  if (setup.splits)
    return 'A heap that can split needs Grundy values, and not only a formula for the losing heaps.';
  const startsEnded = machine.endsAt(machine.start);
  return startsEnded ? 'The start already meets a rule that ends the game.' : undefined;
}

const optionOf = (position: Position): Option => ({
  point: position.slice(1),
  wins: resultIn(position) === undefined ? undefined : resultIn(position) === 1,
});

export class CounterGame {
  readonly rules: WrittenRules;
  readonly machine: Machine;
  readonly names: readonly string[];
  readonly start: Point;
  readonly isMisere: boolean;

  constructor(spec: RulesSpec) {
    this.rules = rulesFrom(spec.text);
    const obstacle = whyNoFormula(this.rules);
    if (obstacle) throw new OutOfReachError(obstacle);
    this.machine = this.rules.machine;
    this.names = this.machine.counters;
    this.start = (spec.opening ?? [])
      .reduce((at, move) => this.rules.play(at, move), this.rules.start)
      .slice(1);
    this.isMisere = spec.misere === true;
  }

  /** Whether the rules allow the position, and have not ended the game there. */
  has(point: Point): boolean {
    const position = [0, ...point];
    return !this.machine.brokenBy(position) && !this.machine.endsAt(position);
  }

  /** Given `names`, it adds each move's name there. */
  options(point: Point, names?: Move[]): Option[] {
    return this.rules.successors([0, ...point], names).map(optionOf);
  }

  /** The move with these values for the variables of a rule, if it is legal. */
  option(point: Point, rule: number, values: readonly Exact[]): Option | undefined {
    const { machine } = this;
    const compiled = machine.rules[rule];
    machine.look([0, ...point]);
    for (const [index, { variable, set }] of compiled.choices.loops.entries()) {
      if (!contains(set(), values[index])) return undefined;
      variable.value = values[index];
    }
    const made = compiled.tests.every(({ holds }) => holds()) && machine.make(compiled);
    return made && !('kind' in made) ? optionOf(made) : undefined;
  }

  /** Whether a rule's variable ranges over a list of numbers that are written out. */
  isListed(rule: number, variable: number): boolean {
    const { set } = this.machine.rules[rule].rule.variables[variable];
    return set?.kind === 'set' && namesIn([set]).size === 0;
  }

  /** Which rule made a move, and with what values. */
  partsOf(move: Move): { rule: number; values: Exact[] } {
    const [name, ...values] = move.split(':');
    return {
      rule: this.machine.rules.findIndex(({ rule }) => rule.name.text === name),
      values: values.map(parseExact),
    };
  }

  /** Throws a `MistakeError` if the text is no expression about the counters. */
  parse(source: string, most?: number): Expression {
    const node = parse(source, SAMPLE_VARIABLE, most);
    const names = namesIn([node], this.machine.program.definitions);
    if (names.has('me') || names.has('you'))
      throw new MistakeError(
        node,
        'A formula is about the player to move, whoever that is, so it cannot use “me” or “you”.',
      );
    return node;
  }

  compile<Result extends Exact | boolean>(
    type: 'number' | 'condition',
    source: string,
    most?: number,
  ): (point: Point) => Result {
    const evaluate = this.machine.compiler.compileAs<Result>(type, this.parse(source, most), []);
    return (point) => {
      this.machine.look([0, ...point]);
      return evaluate();
    };
  }

  /** "x = 7, y = 4" */
  describe(point: Point): string {
    return point.map((value, index) => `${this.names[index]} = ${exactText(value)}`).join(', ');
  }
}

/** Whether a move leaves the opponent lost, according to a test of positions. */
export const leavesLoss = ({ point, wins }: Option, isLosing: (point: Point) => boolean): boolean =>
  wins ?? isLosing(point);
