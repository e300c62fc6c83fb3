// The line "players: Entrant, Incumbent", which may stand above an outline or a list.
import { withoutComment } from '../../../formats/indented';
import { needsListing, ownName, playersText, readPlayers } from '../../../formats/players';
import { LINE_BREAK } from '../../../formats/text';
import { looksLikePayoff, placed } from '../payoff';

const PLAYERS_LINE = /^((?:[ \t]*(?:#.*)?(?:\r\n|\r(?!\n)|\n))*[ \t]*)players[ \t]*:(.*)(\r\n?|\n|$)/i;
/** What follows the colon of a move that happens to be called "players". */
const AFTER_A_MOVE =
  /^(?:$|[@[]|see\s|(?:end|max|min|player ?\d|p\d|chance|nature)(?: to move| moves)?\s*(?:$|[-−(\d[]))/i;

export interface PlayersLine {
  /** None where there is no such line. */
  readonly names: readonly string[];
  /** The comments above it. */
  readonly above: string;
  /** The line itself, and its comment with the line break. */
  readonly statement: string;
  readonly comment: string;
  /** The rest of the text. Empty lines stand for those that were taken, so that the others keep their numbers. */
  readonly body: string;
}

function statementIn(text: string): { match: RegExpExecArray; listed: string } | undefined {
  const match = PLAYERS_LINE.exec(text);
  const listed = withoutComment(match?.[2] ?? '').trimEnd();
  return match && !AFTER_A_MOVE.test(listed.trim()) && !looksLikePayoff(listed.trim())
    ? { match, listed }
    : undefined;
}

export const listsPlayers = (text: string): boolean => statementIn(text) !== undefined;

export function splitPlayers(text: string): PlayersLine {
  const found = statementIn(text);
  if (!found) return { names: [], above: '', statement: '', comment: '', body: text };
  const [whole, above, rest, lineBreak] = found.match;
  const line = above.split(LINE_BREAK).length;
  const comment = rest.slice(found.listed.length) + lineBreak;
  return {
    names: placed(
      () => `Line ${line}`,
      () => readPlayers(found.listed.trim()),
    ),
    above,
    statement: whole.slice(above.length, whole.length - comment.length),
    comment,
    body: '\n'.repeat(line) + text.slice(whole.length),
  };
}

export const playersLines = (players: readonly string[]): string[] =>
  needsListing(players) ? [`players: ${playersText(players)}`] : [];

/** Puts a text together again, for players who may have changed. */
export function withPlayersLine(old: PlayersLine, players: readonly string[], body: string): string {
  if (!old.statement) return [...playersLines(players), body].join(body.includes('\r\n') ? '\r\n' : '\n');
  const isSame = old.names.map(ownName).join('\n') === players.join('\n');
  const statement = isSame ? old.statement : playersLines(players).join('');
  const line = (statement + old.comment).trimStart();
  const padding = new RegExp(`^(?:\\r?\\n){0,${old.above.split(LINE_BREAK).length}}`);
  return old.above + line + body.replace(padding, '');
}
