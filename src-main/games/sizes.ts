// A game as one of a family: the numbers that say how large it is, and what is known of it at every size.
import type { Work } from '../base/work';
import { provePeriod, type HeapGame, type ProvedPeriod } from '../core/period';
import { kindOf, type SizeValues } from './kind';
import { keepingPlayers } from './players';
import { normalRules } from './rules-of';
import type { GameSpec } from './spec';

export type Twin = GameSpec & { readonly kind: 'rules'; readonly text: string };

/** Empty for a game with no size. */
export const sizesOf = (spec: GameSpec): SizeValues => kindOf(spec).sizes?.of(spec) ?? {};

/** The game at other sizes, from its start. Throws `InputError` if they make no game. */
export function withSizes({ opening: _, ...spec }: GameSpec, values: SizeValues): GameSpec {
  return keepingPlayers(spec, kindOf(spec).sizes?.with(spec, { ...values }) ?? spec);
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
    : {
        kind: 'rules',
        text,
        ...(spec.misere && { misere: true }),
        ...(spec.players && { players: spec.players }),
      };
}

/** Nim in normal play, with too many heaps for the prover to find replies that can be stated. */
export const needsBouton = (spec: GameSpec): boolean =>
  spec.kind === 'sum' && !spec.misere && Object.keys(sizesOf(spec)).length > 2;

/** Whether a well-formed formula says just that the XOR of the game's sizes is 0. */
export function isBoutonsRule(spec: GameSpec, losing: string): boolean {
  const sides = losing.replace(/[()]/g, ' ').split(/==?/);
  const terms = sides.flatMap((side) => side.split(/xor|⊕/)).map((term) => term.trim());
  const heaps = terms.filter((term) => term !== '0').sort();
  return sides.length === 2 && heaps.join() === Object.keys(sizesOf(spec)).join();
}

export function heapGameOf(spec: GameSpec): HeapGame | undefined {
  return spec.misere ? undefined : kindOf(spec).heapGame?.(normalRules(spec));
}

/** The least period of one heap's Grundy values, where a theorem proves one. It may take a second or two to find none. */
export function periodOf(spec: GameSpec, work: Work): ProvedPeriod | undefined {
  const game = heapGameOf(spec);
  return game && provePeriod(game, work);
}

/** The name of the size that is one heap, in a game whose heaps have Grundy values. */
export const heapNameOf = (spec: GameSpec): string | undefined =>
  !spec.misere && kindOf(spec).rules(spec).heaps ? Object.keys(sizesOf(spec)).at(0) : undefined;

/** Whether a formula can be stated for the losing positions. */
export const takesFormula = (spec: GameSpec): boolean => Boolean(twinOf(spec) ?? heapNameOf(spec));

/** What a table may be over: the game's own sizes, and its twin's. */
export function tabledSizes(spec: GameSpec): SizeValues {
  const twin = twinOf(spec);
  return { ...(twin && sizesOf(twin)), ...sizesOf(spec) };
}

/** The game that a table over these sizes is made from: the twin if it has them all, since it is solved in one pass. */
export function subjectFor(spec: GameSpec, axes: readonly { readonly name: string }[]): GameSpec {
  const twin = twinOf(withSizes(spec, {}));
  return twin && axes.every(({ name }) => Object.hasOwn(sizesOf(twin), name)) ? twin : withSizes(spec, {});
}
