// Which field of a plain tree's leaves holds the payoffs. One that is called so comes first, then one with a usual
// name such as "score", then any lone field of numbers. Where two could be meant, or a number may be part of a
// name, the user is asked.
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import { quote } from '../../../formats/text';
import { isAmount, isResult, LOOSE_NUMBER } from './caption';
import {
  fieldName,
  IDLE_FIELD,
  MOVER_FLAG,
  PAYOFF_FIELD,
  PLAYER_FIELD,
  readMover,
  type PlainNode,
} from './plain';

/** The field for a node's own name, where that is a number. */
export const NUMBERED = 'id';
export const NO_PAYOFFS = 'none';

export interface PayoffChoice {
  /** The fields that could hold the payoffs, each with its first few values. */
  readonly offers: ReadonlyMap<string, readonly string[]>;
  /** Those to read, which agree wherever a leaf has several. None for a game with no payoffs. */
  readonly fields: readonly string[];
  /** Set where the user must choose. */
  readonly question?: string;
}

const SAMPLES = 3;

/** A win counts 1, a loss −1 and a draw 0, for Player 1. */
function amountOf(field: string, text: string): string {
  const winner = field === 'winner' ? text : /^(.+) wins$/i.exec(text)?.[1];
  if (/^(draw|tie)$/i.test(text)) return '0';
  if (winner === undefined && isResult(text)) return /^w/i.test(text) ? '1' : '-1';
  if (winner === undefined) return text;
  const player = readMover(winner) ?? readMover(`p${winner}`);
  if (player === 1 || player === 2) return player === 1 ? '1' : '-1';
  throw new InputError(
    `${quote(text)} does not say which player wins. Give the leaf a payoff, such as 1 or -1.`,
  );
}

export function payoffIn({ fields }: PlainNode, chosen: readonly string[]): string | undefined {
  const field = [...chosen, 'payoff'].find((each) => fields[each] !== undefined);
  return field && amountOf(field, fields[field] ?? '');
}

function offersOf(leaves: readonly PlainNode[]): Map<string, string[]> {
  const offers = new Map<string, string[]>();
  for (const { fields } of leaves)
    for (const [field, value] of Object.entries(fields)) {
      const isOther =
        field === 'name' || field === 'move' || PLAYER_FIELD.test(field) || MOVER_FLAG.test(field);
      if (!value || isOther || !(isAmount(value) || isResult(value) || field === 'winner')) continue;
      const samples = offers.get(field) ?? [];
      if (samples.length < SAMPLES) offers.set(field, [...samples, value]);
    }
  return offers;
}

function agree(leaves: readonly PlainNode[], candidates: readonly string[]): boolean {
  const spelling = (text: string): string => text.replace(/[+\s]|\.0+$/g, '').replace('−', '-');
  return leaves.every(
    ({ fields }) => new Set(candidates.flatMap((field) => fields[field] ?? []).map(spelling)).size < 2,
  );
}

export function choosePayoffs(
  nodes: readonly PlainNode[],
  mayLackPayoffs: boolean,
  wanted: string | undefined,
  notes: string[],
): PayoffChoice {
  const leaves = nodes.filter(({ moves }) => moves.length === 0);
  const offers = offersOf(leaves);
  const shown = (field: string): string =>
    `${quote(field)} (${offers.get(field)?.join(', ').slice(0, 40)} …)`;
  if (wanted === NO_PAYOFFS) return { offers, fields: [] };
  if (wanted !== undefined) {
    if (offers.has(fieldName(wanted))) return { offers, fields: [fieldName(wanted)] };
    const others = offers.size > 0 ? ` They have ${listed([...offers.keys()].map(shown))}.` : '';
    throw new InputError(`The leaves have no numbers in a field ${quote(wanted)}.${others}`);
  }

  const open = leaves.filter(({ fields }) => fields.payoff === undefined);
  const stated = open.length < leaves.length ? ['payoff'] : [];
  const found = [...offersOf(open).keys()];
  const usual = found.filter((field) => PAYOFF_FIELD.test(field) || field.startsWith('label'));
  const others = found.filter((field) => field !== LOOSE_NUMBER && !IDLE_FIELD.test(field));
  // A game with one end has nothing to tell apart by payoffs.
  const mayGuess = leaves.length > 1 || !mayLackPayoffs;
  const candidates = usual.length > 0 || !mayGuess ? usual : others;
  if (!agree(open, candidates))
    return {
      offers,
      fields: [],
      question: `The payoffs could be in ${candidates.map(shown).join(' or in ')}.`,
    };
  if (candidates.length > 0 || stated.length > 0) {
    if (candidates.some((field) => offers.get(field)?.some(isResult) || field === 'winner'))
      notes.push('A win for Player 1 counts 1, a loss −1 and a draw 0.');
    else if (candidates !== usual && candidates.length > 0)
      notes.push(`The payoffs are taken from ${listed(candidates.map(quote))}.`);
    return { offers, fields: [...stated, ...candidates] };
  }

  // Where the other nodes are numbered in the same way, the numbers are likely to be mere names.
  const isLeavesOwn = (field: string): boolean =>
    mayGuess && found.includes(field) && nodes.every(({ moves, fields }) => !moves.length || !fields[field]);
  if (isLeavesOwn(NUMBERED)) {
    notes.push('The leaves are named by numbers, which are taken for their payoffs.');
    return { offers, fields: [NUMBERED] };
  }
  if (mayLackPayoffs && !isLeavesOwn(LOOSE_NUMBER)) return { offers, fields: [] };
  const guess = [LOOSE_NUMBER, NUMBERED].find((field) => found.includes(field));
  const question = guess
    ? `Are the numbers in the leaves’ names their payoffs? They are the field ${shown(guess)}.`
    : 'This looks like a tree, but none of its leaves has a payoff.';
  return { offers, fields: [], question };
}
