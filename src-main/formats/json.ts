import * as v from 'valibot';
import { InputError } from '../base/errors';
import { fitsAsName } from './names';

/** The names of a graph's vertices, in a file of Riposte's own. */
export const namesSchema = (least: number, most: number): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(
      v.pipe(
        v.string(),
        v.nonEmpty('a name is empty'),
        v.check(fitsAsName, 'a name is too long'),
        v.regex(/^\P{Cc}*$/u, 'a name holds a control character'),
      ),
    ),
    v.minLength(least, `at least ${least} must be given`),
    v.maxLength(most, `at most ${most} may be given`),
    v.check((all) => new Set(all).size === all.length, 'a name is repeated'),
  );

/** Checks the shape of a game inside a study or a certificate. */
export function gameFields<Schema extends v.GenericSchema>(
  schema: Schema,
  json: unknown,
): v.InferOutput<Schema> {
  const parsed = v.safeParse(schema, json, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  throw new InputError(
    `The game is malformed at "${v.getDotPath(issue) ?? 'game'}": ${issue.message.slice(0, 200)}.`,
  );
}

export const FOREIGN_JSON =
  'This JSON file is not a Riposte study: it lacks "format": "riposte-study". Save a table as CSV, or as a bare list of rows. Give a tree’s nodes their "children".';
