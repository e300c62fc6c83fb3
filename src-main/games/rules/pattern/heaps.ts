// A formula for one heap of a game whose heaps split. Its moves leave sums, so the argument about moves between losing
// positions does not apply, and the formula is compared with the Grundy values instead.
import { InputError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import { periodIn, type Period, type ProvedPeriod } from '../../../core/period';
import type { Move } from '../../../core/rules';
import { kindOf } from '../../kind';
import { solveStart } from '../../report';
import { sizesOf, withSizes } from '../../sizes';
import type { GameSpec } from '../../spec';
import { heapValuesUpTo } from '../../tabulating';
import { rulesSpec, type RulesSpec } from '../spec';
import { CounterGame } from './counter-game';
import { findPattern } from './find';
import type { Verdict } from './prove';
import { LONGEST_FORMULA, type Strategy } from '../../../proofs/written/strategy';

/** A proof by a period has no strategy. */
export type Outcome =
  | Exclude<Verdict, { verdict: 'proved' }>
  | { readonly verdict: 'proved'; readonly losing: string; readonly strategy?: Strategy };

const LARGEST_CHECKED = 500;

/** A game of the heap's counter alone, with the same constants, in which the formula given is exactly the losing heaps. */
export function standIn(spec: GameSpec, losing = 'false'): RulesSpec {
  const [[name], ...constants] = Object.entries(sizesOf(spec));
  const lets = constants.map(([constant, value]) => `let ${constant} = ${value}\n`).join('');
  return rulesSpec(`${lets}start ${name} = 0\nmove win where ${name} > 0 and not (${losing}): ${name} = 0`);
}

function formulaFor(name: string, isLosing: readonly boolean[], { period, from }: Period): string {
  const losers = [...isLosing.keys()].filter((heap) => isLosing[heap] && heap < from + period);
  const residues = losers.flatMap((heap) => (heap >= from ? heap % period : [])).sort((a, b) => a - b);
  const repeats = (heap: number): boolean => residues.includes(heap % period);
  const among = (term: string, list: readonly number[]): string =>
    list.length > 1 ? `${term} in {${list.join(', ')}}` : `${term} = ${list[0]}`;
  const extra = losers.filter((heap) => !repeats(heap));
  const missing = [...isLosing.keys()].filter((heap) => heap < from && repeats(heap) && !isLosing[heap]);
  const regular =
    among(`${name} mod ${period}`, residues) + (missing.length > 0 ? ` and not ${among(name, missing)}` : '');
  return [residues.length > 0 && regular, extra.length > 0 && among(name, extra)]
    .filter(Boolean)
    .join(' or ');
}

async function winningMove(
  spec: GameSpec,
  name: string,
  heap: number,
  work: Work,
): Promise<Move | undefined> {
  try {
    return (await solveStart(withSizes(spec, { [name]: String(heap) }), 'moves', work)).bestMoves?.[0];
  } catch (error) {
    // The heap is larger than the game can be played with.
    if (error instanceof InputError) return undefined;
    throw error;
  }
}

export async function heapPattern(
  spec: GameSpec,
  period: ProvedPeriod | undefined,
  losing: string | undefined,
  work: Work,
): Promise<Outcome> {
  const [name] = Object.keys(sizesOf(spec));
  const isCalled =
    losing === undefined
      ? undefined
      : new CounterGame(standIn(spec)).compile<boolean>('condition', losing, LONGEST_FORMULA);
  const checkedUpTo = Math.max(LARGEST_CHECKED, (period?.values.length ?? 0) - 1);
  const isLosing = heapValuesUpTo(spec, checkedUpTo, work).map((value) => value === 0);
  const why = 'A heap can split, and no period of its Grundy values has been proved.';
  const known = period ?? periodIn(isLosing);
  const found = known && formulaFor(name, isLosing, known);
  if (losing === undefined || !isCalled) {
    if (!found)
      return { verdict: 'none', checkedUpTo, why: `The losing heaps up to ${checkedUpTo} show no period.` };
    return period
      ? { verdict: 'proved', losing: found }
      : { verdict: 'checked', losing: found, checkedUpTo, why };
  }

  const space = kindOf(spec).sizes?.space?.(spec);
  const exists = (heap: number): boolean =>
    !space || space.positionAt({ [name]: String(heap) }) !== undefined;
  const wrong = isLosing.findIndex((truth, heap) => exists(heap) && truth !== isCalled([heap]));
  if (wrong >= 0) {
    const move = isLosing[wrong] ? undefined : await winningMove(spec, name, wrong, work);
    return {
      verdict: 'refuted',
      losing,
      counterexample: { at: [String(wrong)], isCalledLosing: !isLosing[wrong], move },
    };
  }
  if (!period || !found) return { verdict: 'checked', losing, checkedUpTo, why };
  // The period gives a formula that is known to be right, so the prover need only show that this one says the same.
  const compared = await findPattern({ spec: standIn(spec, found), losing }, work);
  if (compared.verdict === 'proved') return { verdict: 'proved', losing };
  if (compared.verdict !== 'refuted') return compared;
  return { ...compared, counterexample: { ...compared.counterexample, move: undefined } };
}
