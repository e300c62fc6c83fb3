// A game as one of a family: the numbers that say how large it is, and what is known of it at every size.
import type { Work } from '../base/work';
import { provePeriod, type HeapGame, type ProvedPeriod } from '../core/period';
import { kindOf, type SizeValues } from './kind';
import { normalRules } from './rules-of';
import type { GameSpec } from './spec';

export type Twin = GameSpec & { readonly kind: 'rules'; readonly text: string };

/** Empty for a game with no size. */
export const sizesOf = (spec: GameSpec): SizeValues => kindOf(spec).sizes?.of(spec) ?? {};

/** The game at other sizes, from its start. Throws `InputError` if they make no game. */
export function withSizes({ opening: _, ...spec }: GameSpec, values: SizeValues): GameSpec {
  return kindOf(spec).sizes?.with(spec, { ...values }) ?? spec;
}

/**
 * The game as impartial rules of counters, which is what a formula for the losing positions is about. Written rules of
 * that kind are their own twin. Any other's starts where the game does after its opening, but with Player 1 to move.
 */
export function twinOf(spec: GameSpec): Twin | undefined {
  const text = kindOf(spec).twin?.(normalRules(spec));
  if (text === undefined) return undefined;
  return spec.kind === 'rules'
    ? (spec as Twin)
    : { kind: 'rules', text, ...(spec.misere && { misere: true }) };
}

export function heapGameOf(spec: GameSpec): HeapGame | undefined {
  return spec.misere ? undefined : kindOf(spec).heapGame?.(normalRules(spec));
}

/** The least period of one heap's Grundy values, where a theorem proves one. It may take a second or two to find none. */
export function periodOf(spec: GameSpec, work: Work): ProvedPeriod | undefined {
  const game = heapGameOf(spec);
  return game && provePeriod(game, work);
}
