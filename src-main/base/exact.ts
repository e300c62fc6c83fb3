/** A rational number. Whole numbers that a double holds exactly stay doubles, for speed. */
export type Exact = number | Fraction;

/** The denominator is positive. */
type Fraction = readonly [numerator: bigint, denominator: bigint];

const fraction = (x: Exact): Fraction => (typeof x === 'number' ? [BigInt(x), 1n] : x);

export function parseExact(decimal: string): Exact {
  const [whole, decimals = ''] = decimal.split('.');
  if (decimals === '' && Number.isSafeInteger(Number(whole))) return Number(whole);
  return [BigInt(whole + decimals), 10n ** BigInt(decimals.length)];
}

type Operation = (x: Exact, y: Exact) => Exact;

function operation(
  fast: (x: number, y: number) => number,
  slow: (x: Fraction, y: Fraction) => Fraction,
): Operation {
  return (x, y) => {
    const result = typeof x === 'number' && typeof y === 'number' ? fast(x, y) : NaN;
    if (Number.isSafeInteger(result)) return result;
    const [numerator, denominator] = slow(fraction(x), fraction(y));
    return denominator < 0n ? [-numerator, -denominator] : [numerator, denominator];
  };
}

export const add = operation(
  (x, y) => x + y,
  ([a, b], [c, d]) => [a * d + c * b, b * d],
);

export const subtract = operation(
  (x, y) => x - y,
  ([a, b], [c, d]) => [a * d - c * b, b * d],
);

export const multiply = operation(
  (x, y) => x * y,
  ([a, b], [c, d]) => [a * c, b * d],
);

export const divide = operation(
  (x, y) => (x % y === 0 ? x / y : NaN),
  ([a, b], [c, d]) => [a * d, b * c],
);

/** Takes the divisor's sign, so that −1 mod 3 is 2. */
export const modulo = operation(
  (x, y) => (x >= 0 && y > 0 ? x % y : NaN),
  ([a, b], [c, d]) => [(((a * d) % (c * b)) + c * b) % (c * b), b * d],
);

/** Negative, zero or positive, as x − y is. */
export function compare(x: Exact, y: Exact): number {
  const difference = subtract(x, y);
  return typeof difference === 'number' ? difference : Number(difference[0]);
}
