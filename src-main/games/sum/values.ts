import type { Move } from '../../core/rules';
import type { Standing } from '../../core/value';
import { mexSentence } from '../../core/words';
import { openSolution, unsolved, type OpenSolution, type Solution } from '../solving';
import type { SumGame, SumPosition } from './rules';
import { heapMove, partMove, partName, type SumSpec } from './spec';

/** Values of a sum from the values of its parts, by the Sprague–Grundy theorem. */
export class SumValues {
  readonly solved: readonly OpenSolution[];

  /** `solutions` are those of the first parts, as far as the solver has come. */
  constructor(
    private readonly spec: SumSpec,
    solutions: readonly Solution[] = [],
  ) {
    this.solved = spec.parts.map((part, index) => openSolution(solutions.at(index) ?? unsolved(part)));
  }

  /** The lettered parts first, then the heaps. */
  parts({ parts, heaps }: SumPosition): Standing[] {
    return [
      ...parts.map((part, index) => this.partStanding(index, part)),
      ...heaps.map((size) => ({ moverWins: size > 0, grundy: size })),
    ];
  }

  standing(position: SumPosition): Standing {
    const parts = this.parts(position);
    const unvalued = parts.filter(({ grundy }) => grundy === undefined);
    const xor = parts.reduce((sum, { grundy = 0 }) => sum ^ grundy, 0);
    if (unvalued.length === 0) return { moverWins: xor !== 0, grundy: xor };
    // Parts that cancel each other leave the outcome to the one that remains.
    return unvalued.length === 1 && xor === 0 ? unvalued[0] : {};
  }

  /** The earliest move that makes the XOR 0, found part by part without trying every move. */
  balancingMove(position: SumPosition): Move | undefined {
    const xor = this.standing(position).grundy;
    if (!xor) return undefined;
    for (const [index, part] of position.parts.entries()) {
      const { rules } = this.solved[index];
      const wanted = (this.partStanding(index, part).grundy ?? 0) ^ xor;
      const move = rules
        .moves(part)
        .find((each) => this.partStanding(index, rules.play(part, each)).grundy === wanted);
      if (move !== undefined) return partMove(index, move);
    }
    const heap = position.heaps.findIndex((size) => (size ^ xor) < size);
    return heap < 0 ? undefined : heapMove(heap, position.heaps[heap] ^ xor);
  }

  /** "2 ⊕ 1 ⊕ 3 = 0", with the given operator. */
  equation(position: SumPosition, operator: string): string {
    const terms = this.parts(position).map(({ grundy }) => grundy ?? '?');
    const total = this.standing(position).grundy ?? '?';
    return terms.length === 1 ? `${total}` : `${terms.join(` ${operator} `)} = ${total}`;
  }

  /** How each lettered part comes by its value. */
  workings({ parts }: SumPosition): string[] {
    return this.solved.flatMap((solved, index) => {
      const { rules } = solved;
      const options = rules.moves(parts[index]).map((move) => solved.value(rules.play(parts[index], move)));
      return (
        mexSentence(partName(this.spec.parts[index], index), solved.value(parts[index]).grundy, options) ?? []
      );
    });
  }

  private partStanding(index: number, position: unknown): Standing {
    const solved = this.solved[index];
    const { result, grundy } = solved.value(position);
    return result ? { moverWins: result === solved.rules.mover(position), grundy } : {};
  }
}

/** Kept, since the editor asks at every click, and opening a part takes a while. */
const opened = new WeakMap<SumGame, SumValues>();

export function valuesOf(game: SumGame, solutions: readonly Solution[] | undefined): SumValues {
  const values = opened.get(game) ?? new SumValues(game.spec, solutions);
  opened.set(game, values);
  return values;
}
