import { fraction, type Exact } from '../base/exact';
import { grouped } from '../base/words';
import { MistakeError, type Span } from './mistake';

const LARGE = 2n ** 128n;
const MOST_DIGITS = 3000;
const TOO_LARGE = 10n ** BigInt(MOST_DIGITS);

/** The text is right, and asks for more work than is allowed. */
export class TooMuchWork extends MistakeError {}

/** Counts the work that evaluation does, so that no text can make it run for long. A step is about one operation. */
export class Meter {
  private left: number;

  constructor(private readonly mostSteps = Infinity) {
    this.left = mostSteps;
  }

  /** Since the last reset. */
  get spent(): number {
    return this.mostSteps - this.left;
  }

  reset(): void {
    this.left = this.mostSteps;
  }

  /** Call before each turn of a loop, and each call of a function. The length of its text stands for its work. */
  spend(span: Span, steps = 1 + ((span.end - span.start) >> 3)): void {
    this.left -= steps;
    if (this.left >= 0) return;
    throw new TooMuchWork(
      span,
      `This takes more than the ${grouped(this.mostSteps)} steps that one position may.`,
    );
  }

  /** Arithmetic past doubles is far slower. */
  weigh(result: Exact, span: Span): Exact {
    if (typeof result === 'number') return result;
    const [top, bottom] = fraction(result);
    const size = (top < 0n ? -top : top) + bottom;
    if (size > TOO_LARGE)
      throw new TooMuchWork(span, `This number has more than ${grouped(MOST_DIGITS)} digits.`);
    this.spend(span, size > LARGE ? 20_000 : 40);
    return result;
  }

  beforeFactoring(number: Exact, span: Span): Exact {
    if (typeof number === 'number' && number > 0) this.spend(span, Math.sqrt(Math.min(number, 1e9)) >> 2);
    return number;
  }
}
