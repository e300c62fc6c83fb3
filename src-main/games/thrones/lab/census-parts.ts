import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { RULE_SET_NAMES } from '../spec';
import { byMeasure, MEASURES, type Census, type Counts } from './census';

/** A census that was saved as JSON, and the name to call it by in a message. */
export interface CensusPart {
  readonly name: string;
  readonly text: string;
}

const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const COUNTS = v.record(v.pipe(v.string(), v.regex(/^(0|[1-9]\d{0,2})$/)), COUNT);
const CENSUS = v.pipe(
  v.string(),
  v.parseJson(),
  v.object({
    total: COUNT,
    ...byMeasure(() => COUNTS),
    sizes: v.optional(COUNTS, {}),
    rules: v.picklist(RULE_SET_NAMES),
  }),
);

const sum = (counts: readonly number[]): number => counts.reduce((total, count) => total + count, 0);

function parsePart({ name, text }: CensusPart): Census {
  const parsed = v.safeParse(CENSUS, text);
  if (!parsed.success) {
    const field = parsed.issues[0].path?.[0].key;
    const fault =
      field === undefined ? 'it is not one JSON object' : `"${String(field)}" is missing or wrong`;
    throw new InputError(`${name} is not the output of "riposte census --json": ${fault}.`);
  }
  const census = parsed.output;
  // Values that were out of reach leave a measure short of the total, but nothing can put it over.
  const excess = MEASURES.find((measure) => sum(Object.values(census[measure])) > census.total);
  if (excess) throw new InputError(`${name} counts more tournaments under "${excess}" than its total.`);
  return census;
}

function addCounts(parts: readonly Counts[]): Counts {
  const counts: Record<string, number> = {};
  for (const [value, count] of parts.flatMap((part) => Object.entries(part))) {
    counts[value] = (counts[value] ?? 0) + count;
  }
  return counts;
}

/** Adds up one or more censuses that were taken under the same rules. */
export function mergeCensuses(parts: readonly CensusPart[]): Census {
  const censuses = parts.map(parsePart);
  const { rules } = censuses[0];
  const other = censuses.findIndex((census) => census.rules !== rules);
  if (other >= 0) {
    throw new InputError(
      `Parts under different rules cannot be merged: ${parts[0].name} used "${rules}", ` +
        `and ${parts[other].name} used "${censuses[other].rules}".`,
    );
  }
  const total = sum(censuses.map((census) => census.total));
  return {
    total,
    ...byMeasure((measure) => addCounts(censuses.map((census) => census[measure]))),
    sizes: addCounts(censuses.map(({ sizes }) => sizes)),
    rules,
  };
}
