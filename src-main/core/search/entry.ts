// What a learner writes at a node, and how it is read.
import { InputError } from '../../base/errors';
import type { Exact } from '../../base/exact';
import { plain, readValue, splitPair } from '../../formats/cell';

/** What the learner has written at one node, as typed. */
export interface Entry {
  readonly value?: string;
  readonly alpha?: string;
  readonly beta?: string;
  /** Whether the move that leads here is struck out. */
  readonly isCut?: boolean;
}

export type Field = 'value' | 'alpha' | 'beta';

/** By node id. */
export type Entries = Readonly<Partial<Record<string, Entry>>>;

export type Relation = '=' | '<' | '≤' | '>' | '≥';

const RELATIONS: readonly [RegExp, Relation][] = [
  [/^(<=|=<|[≤≦⩽])/, '≤'],
  [/^(>=|=>|[≥≧⩾])/, '≥'],
  [/^</, '<'],
  [/^>/, '>'],
];

/** Takes "v >= 3" apart. The variable's name and an equals sign add nothing. */
export function splitRelation(typed: string): { relation: Relation; rest: string } {
  const text = plain(typed)
    .replace(/[~≈∼] */g, '')
    .replace(/^(v|value|a|alpha|α|b|beta|β) *(?=[=<>≤≦⩽≥≧⩾])/i, '')
    .replace(/([-+]) +/g, '$1')
    .replace(/\\?inf(inity|ty)?|oo/i, '∞');
  const [pattern, relation] = RELATIONS.find(([each]) => each.test(text)) ?? [/^=*/, '='];
  return { relation, rest: text.replace(pattern, '').trim() };
}

/** Undefined for anything but a number, or a list of payoffs where one is wanted. */
export function readField(
  typed: string,
  isList: boolean,
): { relation: Relation; numbers: Exact[] } | undefined {
  const { relation, rest } = splitRelation(typed);
  try {
    return { relation, numbers: (isList ? splitPair(rest) : [rest]).map(readValue) };
  } catch (error) {
    if (error instanceof InputError) return undefined;
    throw error;
  }
}
