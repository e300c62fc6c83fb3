/** The exact number `digits / 10^scale`. */
export interface Decimal {
  readonly digits: bigint;
  readonly scale: number;
}

/** Reads the plain ASCII form that `formatDecimal` writes. */
export function parseDecimal(text: string): Decimal | undefined {
  const match = /^([+-]?)(?=\.?\d)(\d*)(?:\.(\d*))?$/.exec(text);
  if (!match) return undefined;
  const fraction = (match[3] ?? '').replace(/0+$/, '');
  return { digits: BigInt(`${match[1]}0${match[2]}${fraction}`), scale: fraction.length };
}

/** Plain ASCII, with no exponent and no trailing zeros: "-1", "0.3". */
export function formatDecimal(digits: bigint, scale: number): string {
  if (scale === 0) return String(digits);
  const text = String(digits < 0n ? -digits : digits).padStart(scale + 1, '0');
  const fraction = text.slice(-scale).replace(/0+$/, '');
  return `${digits < 0n ? '-' : ''}${text.slice(0, -scale)}${fraction && `.${fraction}`}`;
}
