// Tests a formula for the losing positions: against small positions first, and then for every size.
import { OutOfReachError } from '../../../base/errors';
import { add, exactText, fraction, parseExact } from '../../../base/exact';
import type { Answer, Prover } from '../../../base/prover';
import type { Work } from '../../../base/work';
import type { Move } from '../../../core/rules';
import { NotLinear, symbolFor } from '../../../language/smt';
import type { Box, SmallPoint } from './box';
import { leavesLoss, type CounterGame, type Point } from './counter-game';
import { findMeasure } from './measure';
import { Obligations, obligationsOf, type Obligation } from './obligations';
import { ReplyFinder, spread } from './replies';
import { LONGEST_FORMULA, type Strategy } from '../../../proofs/written/strategy';

/** A position at which a formula contradicts itself. */
export interface Counterexample {
  /** The counters, in digits. */
  readonly at: readonly string[];
  /** What the formula says of it. */
  readonly isCalledLosing: boolean;
  /** If it is called losing: a move that leaves a position that is called losing too, or that wins at once. */
  readonly move?: Move;
}

export type Verdict =
  | { readonly verdict: 'proved'; readonly losing: string; readonly strategy: Strategy }
  | {
      readonly verdict: 'checked';
      readonly losing: string;
      readonly checkedUpTo: number;
      readonly why: string;
    }
  | { readonly verdict: 'refuted'; readonly losing: string; readonly counterexample: Counterexample }
  | { readonly verdict: 'none'; readonly why: string; readonly checkedUpTo?: number };

/** For all the questions about one formula. */
const SECONDS = 60;
const MOST_ROUNDS = 30;
const MOST_CASES_SHOWN = 12;

export class FormulaProver {
  readonly isLosing: (point: Point) => boolean;
  private readonly deadline: number;

  constructor(
    private readonly game: CounterGame,
    private readonly losing: string,
    private readonly prover: Prover,
    private readonly work: Work,
    private readonly seconds = SECONDS,
  ) {
    this.deadline = performance.now() + 1000 * seconds;
    this.isLosing = game.compile('condition', losing, LONGEST_FORMULA);
  }

  /** The smallest position of the box at which the formula is wrong. */
  refutedIn({ points, losing }: Box): Verdict | undefined {
    const wrong = points.filter((point, index) => this.isLosing(point) !== losing[index]);
    // The formula may be wrong about a position only because it is wrong about a later one, outside the box.
    const shown = wrong.find((point) => this.counterexampleAt(point)) ?? wrong.at(0);
    if (!shown) return undefined;
    const counterexample = this.counterexampleAt(shown) ?? {
      at: shown.map(String),
      isCalledLosing: this.isLosing(shown),
    };
    return { verdict: 'refuted', losing: this.losing, counterexample };
  }

  /** For a formula that fits the box. */
  async prove(box: Box): Promise<Verdict> {
    try {
      return await this.attempt(box);
    } catch (error) {
      if (error instanceof NotLinear)
        return this.checked(box, `It ${error.message}, which is beyond the prover.`);
      if (error instanceof OutOfReachError) return this.checked(box, error.message);
      throw error;
    }
  }

  /** The first obligation that does not hold. Throws `OutOfReachError` if the prover cannot tell. */
  async firstFailure(
    obligations: readonly Obligation[],
  ): Promise<{ obligation: Obligation; point: Point } | undefined> {
    for (const obligation of obligations) {
      const { status, model } = await this.ask(obligation.script);
      if (status === 'unknown')
        throw new OutOfReachError(`The prover ran out of time on this step: ${obligation.claim}`);
      if (status === 'sat') return { obligation, point: await this.smallest(obligation, model) };
    }
    return undefined;
  }

  private checked({ side }: Box, why: string): Verdict {
    return { verdict: 'checked', losing: this.losing, checkedUpTo: side, why };
  }

  private refuted(point: Point): Verdict | undefined {
    const counterexample = this.counterexampleAt(point);
    return counterexample && { verdict: 'refuted', losing: this.losing, counterexample };
  }

  private async attempt(box: Box): Promise<Verdict> {
    const { game, losing } = this;
    const obligations = new Obligations(game, losing);
    const ofFormula = obligations.ofFormula();
    const measure = findMeasure(game, box);
    if (!measure || (await this.firstFailure(obligations.ofMeasure(measure))))
      return this.checked(box, 'No quantity was found that every move lowers, so play might not end.');
    const failure = await this.firstFailure(ofFormula);
    if (failure)
      return this.refuted(failure.point) ?? this.checked(box, `This step fails: ${failure.obligation.claim}`);

    const needsReply = (point: SmallPoint): boolean => !game.isMisere || game.options(point).length > 0;
    const winning = box.points.filter((point, index) => !box.losing[index] && needsReply(point));
    const moduli = [
      ...new Set([...losing.matchAll(/(?:mod|%)\s*(\d{1,4})\b/g)].map(([, digits]) => Number(digits))),
    ];
    const finder = new ReplyFinder(
      game,
      this.isLosing,
      moduli.filter((modulus) => modulus > 1),
      box.points,
    );
    const progress = (): void => this.work.report(0, 'Finding replies');
    let wanted = [...winning.slice(0, 300), ...spread(winning.slice(300), 3000)];
    for (
      let round = 0;
      round < MOST_ROUNDS && finder.serve(wanted, progress) && finder.serve(winning, progress);
      round++
    ) {
      const gap = await this.firstFailure(obligations.ofReplies(finder.replies()));
      if (!gap) return { verdict: 'proved', losing, strategy: await this.clearest(finder, winning, measure) };
      const refuted = this.refuted(gap.point);
      if (refuted) return refuted;
      if (gap.point.some((value) => typeof value !== 'number')) break;
      wanted = [gap.point as SmallPoint];
    }
    return this.checked(box, 'No short list of replies was found that wins from every other position.');
  }

  /** The replies with a condition for each, if such conditions can be found and proved. */
  private async clearest(
    finder: ReplyFinder,
    winning: readonly SmallPoint[],
    measure: readonly string[],
  ): Promise<Strategy> {
    const { game, losing } = this;
    const plain = { losing, measure, replies: finder.replies() };
    const replies = plain.replies.length <= MOST_CASES_SHOWN ? finder.replies(winning) : [];
    if (replies.at(0)?.when === undefined) return plain;
    for (const { script } of new Obligations(game, losing).ofReplies(replies))
      if ((await this.ask(script, 2)).status !== 'unsat') return plain;
    return { ...plain, replies };
  }

  private counterexampleAt(point: Point): Counterexample | undefined {
    const names: Move[] = [];
    const options = this.game.options(point, names);
    const move = names.find((_, index) => leavesLoss(options[index], this.isLosing));
    const isWinning = move !== undefined || (this.game.isMisere && options.length === 0);
    const isCalledLosing = this.isLosing(point);
    return isCalledLosing === isWinning ? { at: point.map(exactText), isCalledLosing, move } : undefined;
  }

  private ask(script: string, seconds = Infinity): Promise<Answer> {
    const left = (this.deadline - performance.now()) / 1000;
    return this.prover.check(script, Math.min(seconds, left), () =>
      this.work.report(1 - left / this.seconds, 'Proving'),
    );
  }

  /** Halves the range of the counters' sum until no smaller failure is left. */
  private async smallest({ script }: Obligation, first: Answer['model']): Promise<Point> {
    const symbols = this.game.names.map(symbolFor);
    const pointOf = (model: Answer['model']): Point =>
      symbols.map((symbol) => parseExact(model[symbol] ?? '0'));
    const sizeOf = (point: Point): bigint => fraction(point.reduce(add))[0];
    let best = pointOf(first);
    for (let low = 0n, tries = 0; low < sizeOf(best) && tries < 80; tries++) {
      const middle = (low + sizeOf(best)) / 2n;
      const { status, model } = await this.ask(
        `${script}\n(assert (<= (+ 0 ${symbols.join(' ')}) ${middle}))`,
        2,
      );
      if (status === 'unknown') break;
      if (status === 'sat') best = pointOf(model);
      else low = middle + 1n;
    }
    return best;
  }
}

/** Why a strategy does not hold for every size, if it does not. It uses the rules and the prover, and no solver. */
export async function faultIn(
  game: CounterGame,
  strategy: Strategy,
  prover: Prover,
  work: Work,
): Promise<string | undefined> {
  try {
    const failure = await new FormulaProver(game, strategy.losing, prover, work).firstFailure(
      obligationsOf(game, strategy),
    );
    return failure && `This fails at ${game.describe(failure.point)}: ${failure.obligation.claim}`;
  } catch (error) {
    if (error instanceof NotLinear)
      throw new OutOfReachError(`The proof cannot be checked. It ${error.message}.`);
    throw error;
  }
}
