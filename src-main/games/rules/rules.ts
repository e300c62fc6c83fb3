// A program as a game that the solvers, proofs and trees can use.
import { InputError, OutOfReachError } from '../../base/errors';
import { compare, negate } from '../../base/exact';
import { grouped } from '../../base/words';
import {
  DRAWN,
  opponentOf,
  wonBy,
  type Heaps,
  type Move,
  type Payoffs,
  type Player,
  type Rules,
} from '../../core/rules';
import { withLine } from './faults';
import { keyMaker, withoutTurn, type Key } from './keys';
import { Machine, resultIn, turnIn, type Position } from './machine';
import { parseProgram } from './program';
import { symmetriesOf, type BoardSymmetry } from './symmetry';
import { tryMove, type Refusal } from './typed-move';

const LARGEST_SPLIT_HEAP = 5000;
/** What an array takes, beside its numbers. */
const ARRAY_BYTES = 64;
/** An answer that took this many steps is kept, since a drawing asks the same again and again. */
const COSTLY_STEPS = 2000;
const MOST_ANSWERS = 20_000;

export class WrittenRules implements Rules<Position> {
  declare readonly players?: readonly string[];
  readonly start: Position;
  readonly stakes: 'win' | 'constant-sum';
  readonly convention?: 'normal';
  readonly isImpartial: boolean;
  readonly symmetries: readonly BoardSymmetry[];
  readonly key: Key;
  readonly withoutTurn?: typeof withoutTurn;
  readonly written: { readonly positionBytes: number };
  private readonly answers = new Map<string, unknown>();

  constructor(readonly machine: Machine) {
    const { payoff, endings } = machine.program;
    this.start = machine.start;
    this.stakes = payoff ? 'constant-sum' : 'win';
    if (!payoff && endings.length === 0) this.convention = 'normal';
    this.isImpartial = machine.setup.isImpartial;
    this.symmetries = symmetriesOf(machine);
    this.key = keyMaker(machine);
    if (this.convention && this.isImpartial) this.withoutTurn = withoutTurn;
    this.written = { positionBytes: ARRAY_BYTES + 8 * this.start.length };
  }

  mover(position: Position): Player {
    return turnIn(position);
  }

  moves(position: Position): Move[] {
    const names: Move[] = [];
    this.successors(position, names);
    return names;
  }

  successors(position: Position, names?: Move[]): Position[] {
    try {
      return this.expand(position, names);
    } catch (error) {
      throw withLine(error, this.machine.program.text);
    }
  }

  isOver(position: Position): boolean {
    return !this.remembered(position, 'can move', () => this.canMove(position));
  }

  play(position: Position, move: Move): Position {
    const next = this.attempt(position, move);
    if ('reason' in next) throw new InputError(`“${move}” is not legal. ${next.reason}`);
    return next;
  }

  /** Takes a move's name, or the move as a person would type it. */
  attempt(position: Position, typed: string): Position | Refusal {
    return this.remembered(position, `try ${typed}`, () => tryMove(this.machine, position, typed));
  }

  payoffs(position: Position): Payoffs {
    const payoff = this.explained(() => this.machine.payoffAt(position));
    if (payoff !== undefined) return [payoff, negate(payoff)];
    const result = resultIn(position) ?? opponentOf(turnIn(position));
    return result === 'draw' ? DRAWN : wonBy(result);
  }

  protected expand(position: Position, names?: Move[]): Position[] {
    return this.machine.successors(position, names);
  }

  protected canMove(position: Position): boolean {
    return this.machine.canMove(position);
  }

  private remembered<Answer>(position: Position, question: string, evaluate: () => Answer): Answer {
    const { answers, machine } = this;
    const name = (): string => `${this.key(position)} ${question}`;
    if (answers.size > 0 && answers.has(name())) return answers.get(name()) as Answer;
    const answer = this.explained(evaluate);
    if (answers.size === MOST_ANSWERS) answers.clear();
    if (machine.compiler.meter.spent > COSTLY_STEPS) answers.set(name(), answer);
    return answer;
  }

  private explained<Result>(evaluate: () => Result): Result {
    try {
      return evaluate();
    } catch (error) {
      throw withLine(error, this.machine.program.text);
    }
  }
}

const sizesIn = (position: Position): number[] => position.slice(1) as number[];

/**
 * A game of one counter that "heaps" splits. A position holds the heaps that are not empty, largest first. Among
 * several, a move also names the size of its heap: "take:2@5".
 */
class SplitRules extends WrittenRules {
  readonly heaps: Heaps<Position>;
  readonly positions: number;

  constructor(machine: Machine) {
    super(machine);
    const [, largest] = machine.start;
    if (compare(largest, LARGEST_SPLIT_HEAP) > 0)
      throw new OutOfReachError(
        `A heap that can be split may have at most ${grouped(LARGEST_SPLIT_HEAP)} counters.`,
      );
    this.heaps = {
      noun: 'heap',
      largest: largest as number,
      of: (size) => (size === 0 || machine.brokenBy([0, size]) ? [0] : [0, size]),
      sizesIn,
    };
    // About the number of ways to split it (Hardy and Ramanujan).
    this.positions = Math.exp(Math.PI * Math.sqrt((2 * this.heaps.largest) / 3)) / (1 + this.heaps.largest);
  }

  override attempt(position: Position, typed: string): Position | Refusal {
    const sizes = sizesIn(position);
    if (sizes.length === 0) return { reason: 'The game is over.' };
    const [move, heap = sizes[0]] = typed.split(/@| from /);
    if (!sizes.includes(Number(heap))) return { reason: `There is no heap of ${heap}.` };
    const made = super.attempt([position[0], Number(heap)], move);
    return 'reason' in made ? made : withParts(position, Number(heap), made);
  }

  protected override canMove(position: Position): boolean {
    return sizesIn(position).some((size) => super.canMove([position[0], size]));
  }

  protected override expand(position: Position, names?: Move[]): Position[] {
    const sizes = sizesIn(position);
    return [...new Set(sizes)].flatMap((size) => {
      const own: Move[] | undefined = names && [];
      const all = super.expand([position[0], size], own);
      for (const name of own ?? []) names?.push(sizes.length > 1 ? `${name}@${size}` : name);
      return all.map((parts) => withParts(position, size, parts));
    });
  }
}

function withParts(position: Position, size: number, parts: Position): Position {
  const sizes = sizesIn(position);
  const left = [...sizes.toSpliced(sizes.indexOf(size), 1), ...sizesIn(parts)].filter((each) => each > 0);
  return [parts[0], ...left.sort((a, b) => b - a)];
}

/** The same few texts are asked for again and again. */
const compiled = new Map<string, WrittenRules>();
const MOST_KEPT = 30;

/** Throws `InputError` with the line of the first mistake. */
export function rulesFrom(text: string): WrittenRules {
  const earlier = compiled.get(text);
  if (earlier) return earlier;
  try {
    const machine = new Machine(parseProgram(text));
    const rules = machine.setup.splits ? new SplitRules(machine) : new WrittenRules(machine);
    if (compiled.size === MOST_KEPT) compiled.clear();
    compiled.set(text, rules);
    return rules;
  } catch (error) {
    throw withLine(error, text);
  }
}
