// A tree as its file has it, before anything is taken for a payoff, a mover or odds. Indented text, nested data and
// graphs all come to this form, and `interpret.ts` makes the game of it.
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import { PLAYERS, type Mover } from '../../../core/rules';
import { quote } from '../../../formats/text';
import { placed } from '../payoff';

/** By `fieldName`. */
export type Fields = Partial<Record<string, string>>;

export interface PlainNode {
  /** What the file calls the node. Without a caption, this is what it shows. */
  id?: string;
  /** Free text that is shown at the node, such as "B (MIN) v=3". */
  caption?: string;
  /** `name`, `player`, `set`, `estimate` and `payoff` are taken at their word. Any other field has to be recognised. */
  readonly fields: Fields;
  moves: PlainMove[];
  line?: number;
}

export interface PlainMove {
  /** Free text that is shown beside the move. */
  caption?: string;
  /** `move` and `odds` are taken at their word. */
  readonly fields: Fields;
  to: PlainNode;
  line?: number;
}

export interface PlainTree {
  readonly root: PlainNode;
  /** Their names, if the file lists them. */
  readonly players?: readonly string[];
  /** Whether such a file may mean a game that is lost by having no move. */
  readonly mayLackPayoffs: boolean;
  /** Whether the file says all that it means, in a form of Riposte's own, so that nobody need look it over. */
  readonly isExplicit?: boolean;
  /** What a lone name at the top was taken for, if there is one. */
  readonly topLine?: 'root' | 'move';
  readonly notes: string[];
}

export const plainNode = (line?: number): PlainNode => ({ fields: {}, moves: [], line });

/** So that `toMove`, `to_move` and `To move` are one field. */
export const fieldName = (key: string): string => key.toLowerCase().replace(/[\s_-]/g, '');

/** Each node once, level by level. */
export function nodesOf(root: PlainNode): PlainNode[] {
  const nodes = new Set([root]);
  for (const { moves } of nodes) for (const { to } of moves) nodes.add(to);
  return [...nodes];
}

export const severalRoots = (names: readonly string[]): InputError =>
  new InputError(`A game starts at one node, and no move leads to ${listed(names.map(quote))}.`);

/** Runs `read`, and puts the node's line, or else its name, before any complaint. */
export function atNode<Result>({ line, id }: PlainNode, read: () => Result): Result {
  if (line === undefined && id === undefined) return read();
  return placed(() => (line === undefined ? `At ${id?.slice(0, 40)}` : `Line ${line}`), read);
}

const MOVERS: [RegExp, Mover][] = [
  [/^(max(imi[sz](er|ing))?|player1|p1)(node|player|turn|tomove|moves|level)?$/, 1],
  [/^(min(imi[sz](er|ing))?|player2|p2)(node|player|turn|tomove|moves|level)?$/, 2],
  ...PLAYERS.slice(2).map((player): [RegExp, Mover] => [
    new RegExp(`^player${player}(tomove|moves)?$`),
    player,
  ]),
  [/^(chance|nature|random|expect(ation|i)?|exp)(node|player|moves|level)?$/, 'chance'],
];

export const readMover = (word: string): Mover | undefined =>
  MOVERS.find(([pattern]) => pattern.test(fieldName(word)))?.[1];

export const PAYOFF_FIELD =
  /payoff|utilit|value|score|^(util|val|v|u|eval(uation)?|heuristic|h|reward|points)$/;
export const ODDS_FIELD = /^(odds|p|pr|probs?|probabilit(y|ies)|chance)$/;
export const PLAYER_FIELD = /^(players?|mover|turn|tomove|(current|first|root)player|first|agent|who|side)$/;
export const SET_FIELD = /^(info(rmation)?|i)?set$/;
/** Such as `is_max` or `maximizingPlayer`, which are true or false. */
export const MOVER_FLAG = /^(?:is)?(max|min|chance)(?:imi[sz](?:ing|er))?(?:player|node|turn|first)?$/;
/** Numbers that a search or a drawing leaves behind. */
export const IDLE_FIELD = /^(alpha|beta|α|β|depth|level|ply|id|index|order|visits|parent|version|x|y)$/;
