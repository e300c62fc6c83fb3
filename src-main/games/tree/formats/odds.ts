// The odds of a move by chance: in a field, or beside its name.
import { add, compare, divide, inForm, type Exact } from '../../../base/exact';
import { readValue } from '../../../formats/cell';
import type { Draft } from '../draft';
import { readAmount } from '../payoff';
import { isAmount } from './caption';
import { atNode, ODDS_FIELD, type Fields, type PlainNode } from './plain';

const ODDS = String.raw`\d+/[1-9]\d*|0?\.\d+|\d+(?:\.\d+)?%`;
const IS_ODDS = new RegExp(`^(?:${ODDS}|0|1|1\\.0)$`);
const ODDS_IN_NAME = new RegExp(String.raw`^(|.*?[\s(=:[])(${ODDS})[)\]]?$|^\(?(${ODDS})\)?:?\s(.*)$`, 's');
const ODDS_SIGN = /(?:^|[\s(])(?:p|pr|prob|probability)\s*[=:]\s*$/i;

export const readOdds = (text: string): Exact =>
  text.endsWith('%') ? inForm(divide(readValue(text.slice(0, -1)), 100), 'percent') : readAmount(text);

export const addUpToOne = (texts: readonly (string | undefined)[]): boolean =>
  texts.every((text = '') => IS_ODDS.test(text)) &&
  compare(texts.map((text = '') => readOdds(text)).reduce(add, 0), 1) === 0;

/** Takes a field out of those that are still unread. */
function take(fields: Fields, field: string | undefined): string | undefined {
  if (field === undefined) return undefined;
  const value = fields[field];
  fields[field] = undefined;
  return value;
}

const takeOddsField = (fields: Fields): string | undefined =>
  take(
    fields,
    Object.keys(fields).find((field) => ODDS_FIELD.test(field) && /\d/.test(fields[field] ?? '')),
  );

/** Textbooks label the branches of a chance node with their odds, and those must not be taken for equal ones. */
function takeFromNames(node: PlainNode, draft: Draft): void {
  const found = node.moves.map(({ caption, fields }) => {
    const [, before, last, first, after] = ODDS_IN_NAME.exec((fields.move ?? caption ?? '').trim()) ?? [];
    const words = before ?? after ?? '';
    return { words, odds: last ?? first, isSure: /^\(?$/.test(words) || ODDS_SIGN.test(words) };
  });
  const isWhole = addUpToOne(found.map(({ odds }) => odds));
  const isShown = draft.mover === undefined && node.moves.every(({ caption }) => caption !== undefined);
  // Beside words, a number may be something else, such as a rate of interest.
  const areOdds =
    draft.mover === 'chance'
      ? isWhole || found.every(({ odds, isSure }) => !odds || isSure)
      : isShown && isWhole;
  if (!areOdds) return;
  found.forEach(({ words, odds }, index) => {
    if (!odds) return;
    draft.moves[index].odds = readOdds(odds);
    draft.moves[index].name =
      words.replace(ODDS_SIGN, '').replace(/(?<![\s(=:[,])[\s(=:[,]+$|^\($/, '') || undefined;
  });
}

/** Below chance, numbers that add up to 1 are the odds whatever they are called, unless they are all that leaves have. */
function takeFromAnyField({ moves }: PlainNode, draft: Draft): void {
  const hasSpare = ({ moves: below, fields }: PlainNode): boolean =>
    below.length > 0 || Object.values(fields).filter((value) => value && isAmount(value)).length > 1;
  const holders = [
    moves.map(({ fields }) => fields),
    moves.every(({ to }) => hasSpare(to)) ? moves.map(({ to }) => to.fields) : [{}],
  ];
  for (const all of holders) {
    const field = Object.keys(all[0]).find(
      (each) =>
        !/^(move|name|payoff|value|player)$/.test(each) && addUpToOne(all.map((fields) => fields[each])),
    );
    if (field === undefined) continue;
    all.forEach((fields, index) => (draft.moves[index].odds = readOdds(take(fields, field) ?? '')));
    return;
  }
}

/** Gives the moves of a draft their odds. Odds are enough to show that chance moves. */
export function takeOdds(node: PlainNode, draft: Draft): void {
  const hasOdds = (): boolean => draft.moves.some(({ odds }) => odds !== undefined);
  node.moves.forEach(({ fields, to }, index) => {
    const odds = takeOddsField(fields) ?? takeOddsField(to.fields);
    if (odds !== undefined) draft.moves[index].odds = atNode(to, () => readOdds(odds));
  });
  if (!hasOdds()) atNode(node, () => takeFromNames(node, draft));
  if (!hasOdds() && draft.mover === 'chance') takeFromAnyField(node, draft);
  if (hasOdds()) draft.mover ??= 'chance';
}
