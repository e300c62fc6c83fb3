import * as v from 'valibot';

/** Two conditions in the Lab's language. A blank hypothesis admits everything. */
export interface Conjecture {
  readonly hypothesis: string;
  readonly conclusion: string;
}

/** With the rules that it was made for, since it may hold under those alone. */
const KeptConjecture = v.object({
  hypothesis: v.string(),
  conclusion: v.string(),
  rules: v.optional(v.string(), 'kings'),
  misere: v.optional(v.boolean(), false),
});
export type KeptConjecture = v.InferOutput<typeof KeptConjecture>;

const Typed = v.optional(v.string(), '');

/** What a study keeps of the Lab: the text of each field, and a list of conjectures. */
export const LabWork = v.object({
  hypothesis: Typed,
  conclusion: Typed,
  by: Typed,
  against: Typed,
  condition: Typed,
  conjectures: v.optional(v.array(KeptConjecture), []),
});
export type LabWork = v.InferOutput<typeof LabWork>;
