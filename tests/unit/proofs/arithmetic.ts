import { expect } from 'vitest';

/** A formula without its colours and bold type. */
export const unstyled = (formula: string) => formula.replace(/\\(?:one|two|mathbf)\{([^{}]*)\}/g, '$1');

/** A multiple of every denominator in the test games. */
const UNIT = 10n ** 4n * 5040n ** 4n;

/** The exact value of a sum such as "- 1.5 + (-2/3)", of a maximum of such sums, or of an XOR. */
export function evaluate(expression: string): bigint {
  const terms = /\\max\\\{(.*)\\\}/
    .exec(expression)?.[1]
    .split(',')
    .filter((term) => !term.includes('dots'));
  if (terms) return terms.map(evaluate).reduce((a, b) => (a > b ? a : b));
  if (expression.includes('oplus'))
    return expression.split('\\oplus').reduce((xor, term) => xor ^ BigInt(term), 0n) * UNIT;
  const plain = expression.replace(/\\[a-z]*|[{}()\s,]/g, '').replaceAll('−', '-');
  expect(plain).toMatch(/^([+-]*\d+([./]\d+)?)+$/);
  return [...plain.matchAll(/([+-]*)(\d+)(?:\.(\d+)|\/(\d+))?/g)].reduce(
    (sum, [, signs, whole, fraction = '', below = '1']) => {
      const sign = signs.replaceAll('+', '').length % 2 ? -1n : 1n;
      return sum + (sign * BigInt(whole + fraction) * UNIT) / 10n ** BigInt(fraction.length) / BigInt(below);
    },
    0n,
  );
}

/** Whether a chain of equations and inequalities holds. */
export function isTrue(formula: string) {
  const parts = unstyled(formula).split(/ (=|>|\\le|\\ge) /);
  const holds = (relation: string, index: number) => {
    const [a, b] = [evaluate(parts[index - 1]), evaluate(parts[index + 1])];
    return { '=': a === b, '>': a > b, '\\le': a <= b, '\\ge': a >= b }[relation];
  };
  return parts.length > 1 && parts.every((part, index) => index % 2 === 0 || holds(part, index));
}
