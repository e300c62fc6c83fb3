import { doubtAbout } from '../../../formats/cell';
import { Undecided, type ReadOptions } from '../../../formats/reading';
import { quote } from '../../../formats/text';

const WITH_POINTS = /(?<![\w.])[1-9]\d{0,2}(?:\.\d{3})+(?![\w.%])/g;
const WITH_COMMAS = /^[-+−–]?[1-9]\d{0,2}(?:,\d{3})+$/;

/** A text of payoffs, in which "1.500" is 1500 if the user says so. Otherwise it gets the warning that a table's does. */
export function withoutThousands(text: string, { decimal }: ReadOptions, notes: string[]): string {
  if (!text.includes('.')) return text;
  if (decimal === 'comma') return text.replace(WITH_POINTS, (number) => number.replaceAll('.', ''));
  const at = decimal ? -1 : text.search(WITH_POINTS);
  // A number such as 2.5 or 0.125 settles it.
  if (at < 0 || /\d\.\d/.test(text.replace(WITH_POINTS, ''))) return text;
  const pointed = /^[\d.]+/.exec(text.slice(at, at + 40))?.[0] ?? '';
  const whole = /(?<![\w./])[1-9]\d{1,2}(?![\w./%:])/.exec(text)?.[0];
  if (whole)
    notes.push(
      `${quote(pointed)} is read as a fraction, though it stands beside ${whole}. If it means ${pointed.replaceAll('.', '')}, the decimal mark is the comma (--decimal comma).`,
    );
  return text;
}

/** One payoff, in which a comma is what the user says it is. */
export function withoutCommas(payoff: string, { decimal }: ReadOptions): string {
  if (decimal === 'comma') return payoff.replace(/^([-+−–]?\d+),(\d+)$/, '$1.$2');
  if (!WITH_COMMAS.test(payoff)) return payoff;
  if (decimal || payoff.split(',').length > 2) return payoff.replaceAll(',', '');
  throw new Undecided(doubtAbout(payoff), 'decimal');
}
