// Games that are edited as text.
import { InputError } from '../base/errors';
import { gameTextsIn } from '../base/fields';
import { whereaboutsOf, type Span } from '../language/mistake';
import { kindOf } from './kind';
import { keepingPlayers } from './players';
import type { GameSpec, TypedGame, Unfinished } from './spec';

/** The game with another text, for the whole of it or for one part. Throws if the text has a mistake. */
export function withText(spec: GameSpec, text: string, part?: number): TypedGame {
  const typed = kindOf(spec).fromText?.(text, spec, part);
  if (typed) return { ...typed, game: keepingPlayers(spec, typed.game) };
  throw new InputError('The open game has no text.');
}

/** The game that the user last typed, which may be newer than the last that could be shown. */
export const gameAsTyped = (spec: GameSpec, unfinished: Partial<Record<string, Unfinished>>): GameSpec =>
  gameTextsIn(unfinished).reduce((game, { typed, part }) => withText(game, typed.text, part).game, spec);

/** For a message that gives a line and no more. */
function lineNamedIn(message: string, text: string): Span | undefined {
  const number = Number(/^Line (\d+)/.exec(message)?.[1]);
  const lines = text.split('\n');
  if (!(number <= lines.length)) return undefined;
  const end = lines.slice(0, number).join('\n').length;
  return { start: end - lines[number - 1].trimStart().length, end };
}

/** A text, with why it gives no game. */
export function faultyText(text: string, error: Error): Unfinished {
  const { mistake } = whereaboutsOf(error);
  const span = mistake ? { start: mistake.start, end: mistake.end } : lineNamedIn(error.message, text);
  return { text, fault: error.message, span, suggestions: mistake?.suggestions };
}
