import type { Value } from '../../../core/value';
import { demand, shaped, type Verifier } from '../../../proofs/certificate/verifier';
import { RULE_SETS, type RuleSet, type Tournament } from '../spec';
import { GRUNDY_STEP, THEOREMS, type GrundyStep } from './schema';

/** A Grundy value, or that it is not 0. */
type Proved = number | 'positive';

/** The vertices left, in order and as bits. */
interface Position {
  readonly left: readonly number[];
  readonly bits: bigint;
}

/** Has its own copy of the rules. A step can rest only on earlier ones, so no argument is circular. */
export class GrundyVerifier implements Verifier {
  private readonly values = new Map<string, Proved>();
  private readonly bit: readonly bigint[];

  constructor(
    private readonly tournament: Tournament,
    private readonly rules: RuleSet,
    private readonly theorems: Set<string>,
  ) {
    this.bit = tournament.names.map((_, x) => 1n << BigInt(x));
  }

  conclude(): Value {
    const value = this.valueOf(this.position(((1n << BigInt(this.bit.length)) - 1n).toString(16)));
    demand(value !== undefined, 'No step is about the whole tournament.');
    return { result: value === 0 ? 2 : 1, grundy: value === 'positive' ? undefined : value };
  }

  accept(json: unknown): void {
    const step = shaped(GRUNDY_STEP, json);
    if (step.kind === 'score-n-2' || step.kind === 'top-component') this.theorems.add(THEOREMS[step.kind]);
    const position = this.position(step.left);
    demand(!this.isOver(position), 'The game is already over in this position.');
    this.values.set(step.left, this.prove(position, step));
  }

  private prove(position: Position, step: GrundyStep): Proved {
    const { left } = position;
    switch (step.kind) {
      case undefined:
        return this.proveValue(position, step.grundy, step.replies);
      case 'winning-move':
        demand(
          this.valueOf(this.play(position, step.move - 1)) === 0,
          'The move is not shown to leave a lost position.',
        );
        return 'positive';
      case 'score-n-2': {
        const x = step.vertex - 1;
        demand(
          left.includes(x) && left.filter((y) => this.beats(y, x)).length === 1,
          `${this.name(x)} does not have score n − 2.`,
        );
        return 'positive';
      }
      case 'top-component': {
        const top = this.position(step.top);
        const like = this.position(step.like);
        demand(
          !(top.bits & ~like.bits) && !(like.bits & ~position.bits),
          'The smaller position must lie between the top and this one.',
        );
        const rest = left.filter((y) => !top.left.includes(y));
        demand(
          top.left.every((x) => rest.every((y) => this.beats(x, y))),
          'The top does not beat all the rest.',
        );
        demand(
          RULE_SETS[this.rules].onlyKings || (left.length - like.left.length) % 2 === 0,
          'An odd number of passes is dropped.',
        );
        const value = this.valueOf(like);
        demand(value !== undefined, 'No earlier step is about the smaller position.');
        return value;
      }
    }
  }

  /**
   * The value is g if the options include every smaller value and none has value g. An option does not have value g
   * if it has a smaller one (the reply is null), or if a reply leads from it to value g.
   */
  private proveValue(position: Position, grundy: number, replies: readonly (number | null)[]): Proved {
    const moves = position.left.filter((x) => this.mayDelete(position, x));
    demand(
      replies.length === moves.length,
      () => `There are ${moves.length} moves to answer, and ${replies.length} cases.`,
    );
    const smaller = new Set<number>();
    moves.forEach((x, index) => {
      const option = this.without(position, x);
      const reply = replies[index];
      if (reply === null) {
        const value = this.valueOf(option);
        demand(typeof value === 'number' && value < grundy, () => `Deleting ${this.name(x)} needs a reply.`);
        smaller.add(value);
      } else {
        const value = this.valueOf(this.play(option, reply - 1));
        demand(
          value === grundy,
          () =>
            `No earlier step gives value ${grundy} after ${this.name(x)} and then ${this.name(reply - 1)} are deleted.`,
        );
      }
    });
    demand(smaller.size === grundy, () => `The options do not include every value below ${grundy}.`);
    return grundy;
  }

  private valueOf(position: Position): Proved | undefined {
    return this.values.get(position.bits.toString(16)) ?? (this.isOver(position) ? 0 : undefined);
  }

  private play(position: Position, x: number): Position {
    const legal = position.left.includes(x) && !this.isOver(position) && this.mayDelete(position, x);
    demand(legal, () => `Deleting ${this.name(x)} is not a legal move.`);
    return this.without(position, x);
  }

  private mayDelete(position: Position, x: number): boolean {
    return !RULE_SETS[this.rules].onlyKings || this.isKing(position, x);
  }

  /** Exactly one king is left. */
  private isOver(position: Position): boolean {
    let kings = 0;
    for (const x of position.left) if (this.isKing(position, x) && ++kings > 1) return false;
    return kings === 1;
  }

  private isKing({ left }: Position, x: number): boolean {
    return left.every(
      (y) => y === x || this.beats(x, y) || left.some((z) => this.beats(x, z) && this.beats(z, y)),
    );
  }

  private beats(x: number, y: number): boolean {
    return this.tournament.beats[x * this.bit.length + y] === 1;
  }

  private without({ left, bits }: Position, x: number): Position {
    return { left: left.filter((y) => y !== x), bits: bits - this.bit[x] };
  }

  private position(hexadecimal: string): Position {
    const bits = BigInt(`0x${hexadecimal}`);
    demand(bits >> BigInt(this.bit.length) === 0n, 'The position has a vertex that the tournament lacks.');
    return { left: [...this.bit.keys()].filter((x) => bits & this.bit[x]), bits };
  }

  private name(x: number): string {
    return this.tournament.names[x] ?? `vertex ${x + 1}`;
  }
}
