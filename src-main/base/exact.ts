import { formatDecimal } from './decimal';
import { InputError } from './errors';

/** A rational number, or ±Infinity for a payoff. Whole numbers that a double holds exactly stay doubles, for speed. */
export type Exact = number | Fraction;

/** How a number was typed, if not as a decimal. It changes only how the number is shown. */
type Form = 'fraction' | 'percent';

/** In lowest terms, with a positive denominator. */
type Fraction = readonly [numerator: bigint, denominator: bigint, form?: Form];

type Terms = readonly [numerator: bigint, denominator: bigint];

export const isInfinite = (x: Exact): boolean => x === Infinity || x === -Infinity;

export function fraction(x: Exact): Terms {
  if (isInfinite(x)) throw new InputError('This needs finite numbers, and the game has an infinite payoff.');
  return typeof x === 'number' ? [BigInt(x), 1n] : [x[0], x[1]];
}

export function ratio(numerator: bigint, denominator: bigint): Exact {
  let divisor = denominator;
  let rest = numerator % denominator;
  while (rest !== 0n) [divisor, rest] = [rest, divisor % rest];
  if (divisor < 0n !== denominator < 0n) divisor = -divisor;
  const top = numerator / divisor;
  const bottom = denominator / divisor;
  return bottom === 1n && Number.isSafeInteger(Number(top)) ? Number(top) : [top, bottom];
}

/** Reads what `exactText` writes. */
export function parseExact(text: string): Exact {
  if (text.endsWith('inf')) return text.startsWith('-') ? -Infinity : Infinity;
  const [decimal, denominator = '1'] = text.split('/');
  const [whole, decimals = ''] = decimal.split('.');
  return ratio(BigInt(whole + decimals), BigInt(denominator) * 10n ** BigInt(decimals.length));
}

/** Plain ASCII: a decimal where one is exact, such as "-0.8", and otherwise a fraction, such as "1/3". */
export function exactText(x: Exact): string {
  if (typeof x === 'number') return String(x).replace('Infinity', 'inf');
  const [numerator, denominator] = x;
  // A denominator has fewer factors of 2, or of 5, than it has bits.
  const scale = denominator.toString(2).length;
  const scaled = numerator * 10n ** BigInt(scale);
  return scaled % denominator === 0n
    ? formatDecimal(scaled / denominator, scale)
    : `${numerator}/${denominator}`;
}

export const formOf = (x: Exact): Form | undefined => (typeof x === 'number' ? undefined : x[2]);

export const inForm = (x: Exact, form: Form | undefined): Exact =>
  form && typeof x !== 'number' && x[1] !== 1n ? [x[0], x[1], form] : x;

/** The same as `exactText`, but what was typed as a fraction, or worked out from fractions, stays one. */
export const typedText = (x: Exact): string =>
  formOf(x) === 'fraction' ? fraction(x).join('/') : exactText(x);

/** The same for odds, which may also have been typed as a percentage. */
export function typedOdds(x: Exact): string {
  const percent = formOf(x) === 'percent' && exactText(multiply(x, 100));
  return percent && !percent.includes('/') ? `${percent}%` : typedText(x);
}

const isDecimal = (x: Exact): boolean => !isWhole(x) && formOf(x) !== 'fraction';

/** Fractions give a fraction, unless they meet a decimal. */
const sharedForm = (x: Exact, y: Exact): Form | undefined =>
  isDecimal(x) || isDecimal(y) ? undefined : (formOf(x) ?? formOf(y));

interface Operation {
  onFractions(x: Terms, y: Terms): Terms;
  onDoubles(x: number, y: number): number;
}

/** Takes the result of doubles if that is exact, and otherwise works in fractions. Adding 0 turns −0 into 0. */
const exactly = (quick: number, x: Exact, y: Exact, operation: Operation): Exact =>
  Number.isSafeInteger(quick) ? quick + 0 : slowly(x, y, operation);

function slowly(x: Exact, y: Exact, operation: Operation): Exact {
  if (!isInfinite(x) && !isInfinite(y))
    return inForm(ratio(...operation.onFractions(fraction(x), fraction(y))), sharedForm(x, y));
  // Beside an infinity, only the sign of a finite number matters.
  const rough = (z: Exact): number => (typeof z === 'number' ? z : Math.sign(Number(z[0])));
  const result = operation.onDoubles(rough(x), rough(y));
  if (Number.isNaN(result)) throw new InputError('An average of +∞ and −∞ has no meaning.');
  return result + 0;
}

const SUM: Operation = {
  onFractions: ([a, b], [c, d]) => [a * d + c * b, b * d],
  onDoubles: (x, y) => x + y,
};
const DIFFERENCE: Operation = {
  onFractions: ([a, b], [c, d]) => [a * d - c * b, b * d],
  onDoubles: (x, y) => x - y,
};
// An infinite payoff at odds of 0 counts for nothing.
const PRODUCT: Operation = {
  onFractions: ([a, b], [c, d]) => [a * c, b * d],
  onDoubles: (x, y) => x * y || 0,
};
const QUOTIENT: Operation = { onFractions: ([a, b], [c, d]) => [a * d, b * c], onDoubles: (x, y) => x / y };
const REMAINDER: Operation = {
  onFractions: ([a, b], [c, d]) => [(((a * d) % (c * b)) + c * b) % (c * b), b * d],
  onDoubles: () => NaN,
};

const double = (x: Exact): number => (typeof x === 'number' ? x : NaN);

export const add = (x: Exact, y: Exact): Exact => exactly(double(x) + double(y), x, y, SUM);

export const subtract = (x: Exact, y: Exact): Exact => exactly(double(x) - double(y), x, y, DIFFERENCE);

export const multiply = (x: Exact, y: Exact): Exact => exactly(double(x) * double(y), x, y, PRODUCT);

export const divide = (x: Exact, y: Exact): Exact =>
  exactly(double(x) % double(y) === 0 ? double(x) / double(y) : NaN, x, y, QUOTIENT);

/** Takes the divisor's sign, so that −1 mod 3 is 2. */
export const modulo = (x: Exact, y: Exact): Exact =>
  exactly(double(x) >= 0 && double(y) > 0 ? double(x) % double(y) : NaN, x, y, REMAINDER);

export const isWhole = (x: Exact): boolean => typeof x === 'number' || x[1] === 1n;

/** Negative, zero or positive, as x − y is. */
export function compare(x: Exact, y: Exact): number {
  if (x === y) return 0;
  const difference = subtract(x, y);
  return typeof difference === 'number' ? difference : Number(difference[0]);
}

export const greater = (x: Exact, y: Exact): Exact => (compare(x, y) < 0 ? y : x);

export const lesser = (x: Exact, y: Exact): Exact => (compare(x, y) > 0 ? y : x);

export const negate = (x: Exact): Exact => subtract(0, x);

export const absolute = (x: Exact): Exact => (compare(x, 0) < 0 ? negate(x) : x);
