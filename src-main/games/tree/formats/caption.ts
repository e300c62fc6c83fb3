// What people write at a node: a name, who moves, a value, α and β, in any order and with any punctuation.
import { looksLikePayoff } from '../payoff';
import {
  fieldName,
  IDLE_FIELD,
  MOVER_FLAG,
  ODDS_FIELD,
  PAYOFF_FIELD,
  PLAYER_FIELD,
  readMover,
  type Fields,
} from './plain';

export interface Caption {
  readonly name?: string;
  readonly mover?: string;
  /** Numbers and pairs that stand alone. */
  readonly numbers: readonly string[];
  readonly fields: Fields;
}

/** The field for a number that stands among words, as in "Leaf 3", and so may be no payoff. */
export const LOOSE_NUMBER = 'number';

const LONGEST = 1000;
const INFINITY = String.raw`[-+−–]?(?:∞|inf(?:inity)?\b)`;
const NUMBER = String.raw`[-+−–]?\.?\d(?:[\d/]|[.,]\d|e[-+]?\d)*%?`;
const PAIR = String.raw`[([] *${NUMBER}(?:[,; ]+${NUMBER})+ *[)\]]`;
const VALUE = String.raw`${PAIR}|${NUMBER}(?![\p{L}\p{N}])|${INFINITY}|'[^']*'|"[^"]*"|player \d|[\p{L}\p{N}_]+`;
const SETTING = new RegExp(
  String.raw`(?<![\p{L}\p{N}_])(?:(\p{L}[\p{L}\p{N}_]*)['"]? *[=:]\s*|(value|score|utility|payoff) +(?=[-+−–(\d]))(${VALUE})`,
  'giu',
);
const PART = new RegExp(String.raw`${PAIR}|(?:[^\n|()[\]{}:=→-]|-(?!>))+`, 'g');
const AMONG_WORDS = new RegExp(String.raw`(?:^|[\s\p{Sc}])(${NUMBER})(?=$|[\s\p{Sc}])`, 'u');
const IS_INFINITE = new RegExp(`^${INFINITY}$`, 'i');
const RESULT = /^(wins?|won|los[est]s?|draw|tie|.+ wins)$/i;
/** "MAX 2", "min_b" or "B MIN", but not "mint" or "max bid". */
const MOVER_WITH_ID =
  /^(max|min|chance|Max|Min|Chance|MAX|MIN|CHANCE)(?:[ _-]+\w|[ _-]*[A-Z]?\d+|[ _-]+[-+−][\d.]+|(?<=[a-z])[A-Z])$|^\w\d*[ _,-]+(max|min|chance|Max|Min|MAX|MIN)$/;

const isKnown = (field: string): boolean =>
  /^(name|type|kind|move|action)$/.test(field) ||
  [PAYOFF_FIELD, ODDS_FIELD, PLAYER_FIELD, IDLE_FIELD].some((pattern) => pattern.test(field));

/** Whether a text is meant as a payoff, even one that Riposte will refuse. */
export const isAmount = (text: string): boolean => looksLikePayoff(text) || IS_INFINITE.test(text);

export const isResult = (text: string): boolean => RESULT.test(text);

const roundPair = (text: string): string => text.replace(/^\[(.*)\]$/, '($1)');

export function readCaption(caption: string): Caption {
  const fields: Fields = {};
  const numbers: string[] = [];
  let name: string | undefined;
  let mover: string | undefined;

  // Markdown's emphasis and TeX's dollars go. So does the path by which anytree names a node.
  const text = caption
    .slice(0, LONGEST)
    .replace(/\*\*|`|\$(?=.*\$)|(?<=\$.*)\$|<\w+>/g, '')
    .replace(/^\w*Node\((?:'[^']*\/([^'/]*)')?/, '$1\n');
  const rest = text.replace(SETTING, (whole, key?: string, spaced?: string, value = '', at?: number) => {
    const field = fieldName(key ?? spaced ?? '');
    const given = roundPair((value as string).replace(/^['"]|['"]$/g, ''));
    // In "D: 3" and "MAX = 3", the word is the node's own.
    const isOwn = !isKnown(field) && !/^(true|false)$/i.test(given) && (at === 0 || MOVER_FLAG.test(field));
    // A lone letter before a colon is a name too, though v and p are fields elsewhere.
    if (isOwn || (at === 0 && /^([A-Z]\b|\w *:)/.test(whole))) return whole;
    fields[field] ??= given;
    return '\n';
  });

  for (const [found] of rest.matchAll(PART)) {
    const part = found.replace(/^[\s,;>]+/, '').replace(/[\s,;]+$/, '');
    const withId = MOVER_WITH_ID.exec(part);
    if (part === '') continue;
    if (isAmount(roundPair(part))) numbers.push(roundPair(part));
    else if (/^[\d.]+ ?%$/.test(part)) fields.odds ??= part;
    // Names such as p1 are too often mere names.
    else if (readMover(part) && !/^(p\d|exp|random)$/i.test(part)) mover ??= part;
    else {
      mover ??= withId?.[1] ?? withId?.[2];
      name ??= part;
      if (isResult(part)) fields.result ??= part;
      const loose = AMONG_WORDS.exec(part)?.[1];
      if (loose) fields[LOOSE_NUMBER] ??= loose;
    }
  }
  return { name, mover, numbers, fields };
}
