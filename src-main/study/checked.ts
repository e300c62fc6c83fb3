import * as v from 'valibot';
import { InputError } from '../base/errors';
import { tidyName } from '../formats/names';

export const Whole = v.pipe(v.number(), v.integer(), v.minValue(0));

export const listOf = <Item extends v.GenericSchema>(
  item: Item,
): v.GenericSchema<unknown, readonly v.InferOutput<Item>[]> => v.array(item);

export const LineSchema = listOf(v.string());

/** A part of a study's file, or a message that says where it is damaged. `within` is the path to that part. */
export function checked<Schema extends v.GenericSchema>(
  schema: Schema,
  value: unknown,
  within?: string,
): v.InferOutput<Schema> {
  const result = v.safeParse(schema, value);
  if (result.success) return result.output;
  const [issue] = result.issues;
  const path = [within, v.getDotPath(issue)].filter(Boolean).join('.') || 'its top level';
  throw new InputError(`This study is damaged at ${path}: ${tidyName(issue.message.slice(0, 200))}.`);
}
