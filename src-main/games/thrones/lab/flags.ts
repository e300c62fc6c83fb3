// What `census` and `claim` read from the command line in the same way.
import type { Arguments } from '../../../base/flags';
import { InputError } from '../../../base/errors';
import { formatFlag } from '../../reading';
import { RULES_FLAG } from '../spec';
import { findMistake, type ExpressionType } from './guide';
import type { Variant } from './instance';

export const LAB_FLAGS = {
  format: formatFlag(),
  rules: RULES_FLAG,
  misere: { help: 'Whoever leaves one king loses' },
};

export const variantOf = ({ flags }: Arguments<typeof LAB_FLAGS>): Variant => ({
  rules: flags.rules ?? 'kings',
  misere: flags.misere === true,
});

/** Gives the text back if it is an expression, and otherwise underlines its mistake. */
export function wellFormed(source: string, type?: ExpressionType): string {
  const mistake = source.trim()
    ? findMistake(source, type)
    : { start: 0, end: 0, message: 'The expression is empty.', suggestions: [] };
  if (!mistake) return source;
  const { start, end, message, suggestions } = mistake;
  const underline = ' '.repeat(start) + '^'.repeat(Math.max(end - start, 1));
  const offer = suggestions.length ? `\nNearest known: ${suggestions.join(', ')}.` : '';
  throw new InputError(`${message}\n  ${source.replace(/\s/g, ' ')}\n  ${underline}${offer}`);
}
