import * as v from 'valibot';
import { exactText } from '../../base/exact';
import type { Work } from '../../base/work';
import type { Players } from '../../core/rules';
import type { Result } from '../../core/value';
import { outcomeClause } from '../../core/words';
import { demand, Flaw, shaped, type Checking, type Verifier } from './verifier';

const HEADER = v.object({
  winner: v.optional(v.picklist([1, 2, 'draw'])),
  value: v.optional(v.string()),
  method: v.string(),
  steps: v.custom<unknown[]>(Array.isArray, 'Expected a list'),
});

export type CheckResult =
  | {
      readonly valid: true;
      readonly result?: Result;
      /** "Player 1 wins" */
      readonly conclusion: string;
      readonly steps: number;
      readonly theorems: string[];
    }
  /** `step` is "Step 12", counting from 1, or "The header" or "The conclusion". */
  | { readonly valid: false; readonly step: string; readonly reason: string };

/** A theorem as it is cited inside another sentence. */
export const theoremName = (theorem: string): string => theorem.slice(0, theorem.indexOf(':'));

/** Follows a certificate's steps with the verifier for its method, and compares the outcome with its claim. */
export function checkSteps(
  certificate: unknown,
  players: Players,
  verifierFor: (method: string, checking: Checking) => Verifier | undefined,
  work: Work,
): CheckResult {
  const theorems = new Set<string>();
  let step = 'The header';
  let done = 0;
  const tick = (): void => work.report(done, 'Checking the certificate');
  try {
    const { winner, value, method, steps } = shaped(HEADER, certificate);
    const verifier = verifierFor(method, { theorems, tick });
    demand(verifier, `The method ${JSON.stringify(method.slice(0, 40))} does not apply to this game.`);
    for (const [index, next] of steps.entries()) {
      step = `Step ${index + 1}`;
      done = index / steps.length;
      if (index % 256 === 0) tick();
      verifier.accept(next);
    }
    step = 'The conclusion';
    const shown = verifier.conclude();
    const conclusion = outcomeClause(players, shown);
    const shownValue = shown.result ? undefined : shown.payoffs && exactText(shown.payoffs[0]);
    demand(
      shown.result === winner && shownValue === value,
      `Its steps show that ${conclusion}, which is not what it claims.`,
    );
    return { valid: true, result: shown.result, conclusion, steps: steps.length, theorems: [...theorems] };
  } catch (error) {
    if (error instanceof Flaw) return { valid: false, step, reason: error.message };
    throw error;
  }
}
