import type { Move } from '../../core/game';
import { mexSentence, type Standing } from '../../core/impartial';
import type { Oracle } from '../thrones/solver/oracle';
import { without } from '../thrones/vertex-set';
import { deletion, tournamentLetter, type SumPosition } from './rules';

/** Values of a sum from the values of its parts, by the Sprague–Grundy theorem. */
export class SumValues {
  constructor(readonly oracles: readonly Oracle[]) {}

  /** Tournaments first, then heaps. */
  parts({ lefts, heaps }: SumPosition): Standing[] {
    return [
      ...lefts.map((left, index) => this.oracles[index].standing(left)),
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
    for (const [index, oracle] of this.oracles.entries()) {
      const left = position.lefts[index];
      const wanted = (oracle.standing(left).grundy ?? 0) ^ xor;
      const vertex = oracle.arcs
        .deletable(left, oracle.rules)
        .find((x) => oracle.standing(without(left, x)).grundy === wanted);
      if (vertex !== undefined) return deletion(index, oracle.arcs.tournament.names[vertex]);
    }
    const heap = position.heaps.findIndex((size) => (size ^ xor) < size);
    return heap < 0 ? undefined : `heap${heap + 1}:${position.heaps[heap] ^ xor}`;
  }

  /** "2 ⊕ 1 ⊕ 3 = 0", with the given operator. */
  equation(position: SumPosition, operator: string): string {
    const terms = this.parts(position).map(({ grundy }) => grundy ?? '?');
    const total = this.standing(position).grundy ?? '?';
    return terms.length === 1 ? `${total}` : `${terms.join(` ${operator} `)} = ${total}`;
  }

  /** How each tournament comes by its value. */
  workings({ lefts }: SumPosition): string[] {
    return this.oracles.flatMap((oracle, index) => {
      const left = lefts[index];
      const options = oracle.arcs.deletable(left, oracle.rules).map((x) => oracle.standing(without(left, x)));
      return (
        mexSentence(`Tournament ${tournamentLetter(index)}`, oracle.standing(left).grundy, options) ?? []
      );
    });
  }
}
