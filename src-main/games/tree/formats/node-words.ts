// What an outline says about a node, in this order: "@A", who moves, "in set B", "~11", and the rest.
import { unescaped } from '../../../formats/names';

export const NAME = String.raw`"[^"\\]*(?:\\.[^"\\]*)*"`;
export const LABEL = new RegExp(String.raw`^(@|see\s+)(${NAME}|\S+)\s*`, 'i');
const MOVER = /^(max|min|player ?\d+|p\d|chance|nature)(?: to move| moves)?(?:,?\s+|$)/i;
const AFTER_NAME = /^(?: to move| moves)?(?:,?\s+|$)/i;
const SET = new RegExp(String.raw`^(?:in\s+)?(?:information\s+)?set\s+(${NAME}|\S+)\s*`, 'i');

const ESTIMATE = /^[~≈∼]\s*([^\s[]+)\s*/;

export const unquoted = (name: string): string => (name[0] === '"' ? unescaped(name.slice(1, -1)) : name);

export interface NodeWords {
  /** "@" or "see", before the node's name. */
  readonly sign?: string;
  readonly name?: string;
  /** A player's own name is given as "player 2". */
  readonly mover?: string;
  readonly set?: string;
  readonly estimate?: string;
  readonly rest: string;
}

/** Whether a player's name may stand for them. One such as "Chance" or "7" already means something else. */
const namesMover = (name: string): boolean =>
  /^\p{L}[^"]*$/u.test(name) && !/^(end$|(player ?|p)\d+$|chance$|see\s|(in )?set\s)/i.test(name);

const folded = (name: string): string => name.toLowerCase().replace(/\s/g, ' ');

/** The longest name wins, so that "Firm 2" is not taken for "Firm" and a payoff. */
function moverAt(text: string, players: readonly string[]): { mover?: string; length: number } {
  const [usual = '', word] = MOVER.exec(text) ?? [];
  let found = { mover: word?.replace(/^p(?=[3-6]$)/i, 'player '), length: usual.length };
  let longest = (word?.length ?? 0) - 1;
  players.forEach((name, place) => {
    const after = AFTER_NAME.exec(text.slice(name.length))?.[0];
    const isNamed = namesMover(name) && folded(text.slice(0, name.length)) === folded(name);
    if (!isNamed || after === undefined || name.length <= longest) return;
    found = { mover: `player ${place + 1}`, length: name.length + after.length };
    longest = name.length;
  });
  return found;
}

export function nodeWords(text: string, players: readonly string[]): NodeWords {
  const [labelling = '', sign, name] = LABEL.exec(text) ?? [];
  const afterLabel = text.slice(labelling.length);
  // The estimate may also come before who moves.
  const [leading = '', early] = ESTIMATE.exec(afterLabel) ?? [];
  const { mover, length } = moverAt(afterLabel.slice(leading.length), players);
  const afterMover = afterLabel.slice(leading.length + length);
  const [joining = '', set] = SET.exec(afterMover) ?? [];
  const afterSet = afterMover.slice(joining.length);
  const [guessing = '', estimate = early] = ESTIMATE.exec(afterSet) ?? [];
  return { sign, name, mover, set: set && unquoted(set), estimate, rest: afterSet.slice(guessing.length) };
}
