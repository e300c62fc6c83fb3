import type { Value } from '../../../core/value';
import { nameOf } from '../../../core/words';
import { demand, shaped, type Verifier } from '../../../proofs/certificate/verifier';
import type { TokenRules } from './rules';
import { STRATEGY_STEP, type StrategyStep } from './schema';

/** With the token on `vertex` and `plies` left, the mover gains at most `bound` more than the opponent. */
interface Lemma {
  readonly vertex: number;
  readonly plies: bigint;
  readonly bound: bigint;
}

/** A strategy for the token game: one reply to each of the loser's moves. */
export class StrategyVerifier implements Verifier {
  private readonly lemmas: Lemma[] = [];
  /** The lead that Player 1's first move is shown to secure. */
  private secured?: bigint;

  constructor(private readonly rules: TokenRules) {}

  accept(json: unknown): void {
    const step = shaped(STRATEGY_STEP, json);
    demand(this.secured === undefined, 'No step may follow the opening.');
    if (step.kind === 'lemma') return void this.lemmas.push(this.prove(step));
    const { start, moves } = this.rules.spec;
    demand(moves > 0n, 'The game has no moves.');
    const { to, reward } = this.play(start, step);
    this.secured = reward - this.cite(step.lemma, to, 2n * moves - 1n);
  }

  conclude(): Value {
    const { start, moves } = this.rules.spec;
    if (this.secured !== undefined) {
      demand(this.secured > 0n, `The opening secures a lead of only ${this.rules.show(this.secured)}.`);
      return { result: 1 };
    }
    const bound = this.cite(this.lemmas.length || undefined, start, 2n * moves);
    demand(
      bound <= 0n,
      `The last lemma allows ${nameOf(this.rules.spec, 1)} a lead of ${this.rules.show(bound)}.`,
    );
    return { result: 2 };
  }

  private prove(step: Extract<StrategyStep, { kind: 'lemma' }>): Lemma {
    const { rules } = this;
    const vertex = rules.vertex(step.vertex);
    const plies = BigInt(step.plies);
    const bound = rules.amount(step.bound);
    demand(plies > 0n, 'A lemma needs a ply to be left.');
    const covered = new Set(step.cases.map(({ move }) => move));
    const missing = rules.spec.names.find((name) => name !== step.vertex && !covered.has(name));
    demand(missing === undefined, `There is no case for the move to ${missing}.`);

    const gains = step.cases.map((option) => {
      const move = this.play(vertex, option);
      demand(
        !option.reply === (plies === 1n),
        `The move to ${option.move} ${option.reply ? 'ends the game' : 'needs a reply'}.`,
      );
      if (!option.reply) return move.reward + this.cite(option.lemma, move.to, 0n);
      const reply = this.play(move.to, option.reply);
      return move.reward - reply.reward + this.cite(option.lemma, reply.to, plies - 2n);
    });
    const most = gains.reduce((a, b) => (a > b ? a : b));
    demand(most === bound, `The cases give a bound of ${rules.show(most)}, not ${step.bound}.`);
    return { vertex, plies, bound };
  }

  private play(
    from: number,
    { move, reward: stated }: { move: string; reward: string },
  ): { to: number; reward: bigint } {
    const { rules } = this;
    const to = rules.vertex(move);
    demand(to !== from, `The token cannot move from ${move} to itself.`);
    const reward = rules.rewards[from][to];
    demand(
      rules.amount(stated) === reward,
      `${rules.spec.names[from]} → ${move} earns ${rules.show(reward)}, not ${stated}.`,
    );
    return { to, reward };
  }

  /** The bound for a position, from the step with that number. Nothing is gained once the game is over. */
  private cite(number: number | undefined, vertex: number, plies: bigint): bigint {
    if (plies === 0n && number === undefined) return 0n;
    const position = `${this.rules.spec.names[vertex]} with ${plies} plies left`;
    demand(number !== undefined, `No lemma is cited for ${position}.`);
    demand(
      number >= 1 && number <= this.lemmas.length,
      `Step ${number} is cited, but is not an earlier lemma.`,
    );
    const lemma = this.lemmas[number - 1];
    demand(lemma.vertex === vertex && lemma.plies === plies, `Step ${number} is not about ${position}.`);
    return lemma.bound;
  }
}
