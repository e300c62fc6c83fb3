// A mistake in the rules, as the user hears of it: with its line.
import { InputError, OutOfReachError } from '../../base/errors';
import { TooMuchWork } from '../../language/meter';
import { MistakeError } from '../../language/mistake';
import { lineNumberAt } from './program';

/** Adds the line to a mistake's message. The mistake itself is the new error's `cause`. */
export function withLine(error: unknown, text: string): unknown {
  if (!(error instanceof MistakeError)) return error;
  const { start, suggestions } = error.mistake;
  const hint = suggestions.length > 0 ? ` Did you mean “${suggestions[0].trim()}”?` : '';
  const message = `Line ${lineNumberAt(text, start)}: ${error.message}${hint}`;
  const located = error instanceof TooMuchWork ? new OutOfReachError(message) : new InputError(message);
  return Object.assign(located, { cause: error });
}
