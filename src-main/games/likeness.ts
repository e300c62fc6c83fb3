// Tells whether two games differ only in their labels.
//
// Each position gets a number, from its mover and the sorted numbers of its moves, as in the usual test of whether
// rooted trees are isomorphic (Aho, Hopcroft and Ullman, 1974). Names, and the order of moves, play no part.
import { InputError } from '../base/errors';
import { exactText, subtract } from '../base/exact';
import { successorsOf, type Rules } from '../core/rules';

const MOST_POSITIONS = 1500;

export class Likeness {
  private readonly numbers = new Map<string, number>();

  /** The same number for games that are alike. Undefined for one that is too large to tell. */
  of(rules: Rules): number | undefined {
    const { score } = rules;
    const known = new Map<string | number, number | 'open'>();
    const visit = (given: unknown): number | undefined => {
      const position = score?.reset(given) ?? given;
      const key = rules.key(position);
      const earlier = known.get(key);
      if (earlier === 'open')
        throw new InputError('This game can repeat a position, so it cannot be worked back from its end.');
      if (earlier !== undefined || known.size === MOST_POSITIONS) return earlier;
      known.set(key, 'open');
      const moves: string[] = [];
      for (const next of successorsOf(rules, position)) {
        const number = visit(next);
        if (number === undefined) return undefined;
        moves.push(`${number}:${score ? exactText(subtract(score.lead(next), score.lead(position))) : ''}`);
      }
      const number = this.numberFor(
        moves.length > 0
          ? `${rules.mover(position)} moves to ${moves.sort().join()}`
          : rules.payoffs(position).map(exactText).join(),
      );
      known.set(key, number);
      return number;
    };
    return visit(rules.start);
  }

  private numberFor(description: string): number {
    const number = this.numbers.get(description) ?? this.numbers.size;
    this.numbers.set(description, number);
    return number;
  }
}
