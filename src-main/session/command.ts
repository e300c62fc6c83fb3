import * as v from 'valibot';
import { InputError } from '../base/errors';
import { LIMITS, RULE_SETS } from '../games/spec';
import { grouped } from '../base/words';
import type { Session } from './session';

/** One thing that the window may ask for: the shape of its input, and what it does. Results must suit JSON. */
export interface Command<Input, Result> {
  readonly schema: v.GenericSchema<Input>;
  run(session: Session, input: Input): Result;
}

export function command<Entries extends v.ObjectEntries, Result>(
  entries: Entries,
  run: (session: Session, input: v.InferOutput<v.StrictObjectSchema<Entries, undefined>>) => Result,
): Command<Parameters<typeof run>[1], Result> {
  return { schema: v.strictObject(entries) as v.GenericSchema<Parameters<typeof run>[1]>, run };
}

export const Index = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const Text = v.pipe(v.string(), v.maxLength(10_000));
export const Rules = v.picklist(RULE_SETS);

/** A count of moves or plies as typed: "12", "1,000", "10^18" or "1e18". */
export function typedCount(typed: string, most: bigint = LIMITS.moves): bigint {
  const match = /^(?:(\d+|\d{1,3}(?:[, ]\d{3})+)|(?:10\^|1e)(\d{1,2}))$/i.exec(typed.trim());
  if (!match) throw new InputError(`“${typed}” is not a whole number of 0 or more.`);
  const count = match[1] ? BigInt(match[1].replace(/\D/g, '')) : 10n ** BigInt(match[2]);
  if (count > most) throw new InputError(`${typed} is too many: the limit is ${grouped(most)}.`);
  return count;
}
