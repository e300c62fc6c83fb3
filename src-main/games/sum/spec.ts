import { InputError } from '../../base/errors';
import { capitalised, grouped, lettered } from '../../base/words';
import { hasGrundyValues, type Move } from '../../core/rules';
import { kindOf } from '../kind';
import { rulesOf } from '../rules-of';
import type { GameSpec } from '../spec';

/** Impartial games played side by side: a move is made in any one of them. */
export interface SumSpec extends GameSpec {
  readonly kind: 'sum';
  /** Lettered: "A:v3" makes the move v3 in the first. */
  readonly parts: readonly GameSpec[];
  /** Numbered: "heap2:1" leaves one counter in the second. */
  readonly heaps: readonly number[];
}

export const SUM_LIMITS = { parts: 26, heaps: 26, heap: 1000 };

export const partMove = (index: number, move: Move): Move => `${lettered(index)}:${move}`;

export const heapMove = (index: number, leaves: number | string): Move => `heap${index + 1}:${leaves}`;

export const nounOf = (part: GameSpec): string => kindOf(part).noun ?? 'game';

export const partName = (part: GameSpec, index: number): string =>
  `${capitalised(nounOf(part))} ${lettered(index)}`;

/** Any game as a sum: itself if it is one, and otherwise the sum of it alone. */
export function asSum(spec: GameSpec): SumSpec {
  if (spec.kind === 'sum') return spec as SumSpec;
  const { misere, players: _, ...part } = spec;
  return { kind: 'sum', parts: [part], heaps: [], ...(misere && { misere }) };
}

/**
 * Adds games and heaps up, one game at a time, so that too many are refused early. A sum among them gives its own parts,
 * and the first that names its players gives the names.
 */
export function sumOf(games: Iterable<GameSpec>, moreHeaps: readonly number[]): SumSpec {
  const parts: GameSpec[] = [];
  let heaps: number[] = [];
  let players: GameSpec['players'];
  for (const game of games) {
    if (!hasGrundyValues(rulesOf(game)))
      throw new InputError(
        `${game.misere ? 'A misère game' : kindOf(game).title} cannot be part of a sum, which needs impartial games in normal play.`,
      );
    players ??= game.players;
    heaps = heaps.concat(asSum(game).heaps);
    parts.push(...asSum(game).parts);
    if (parts.length > SUM_LIMITS.parts)
      throw new InputError(`A sum may have at most ${SUM_LIMITS.parts} ${nounOf(parts[0])}s.`);
  }
  heaps = heaps.concat(moreHeaps);
  if (heaps.length > SUM_LIMITS.heaps)
    throw new InputError(`A sum may have at most ${SUM_LIMITS.heaps} heaps.`);
  if (parts.length + heaps.length === 0) throw new InputError('A sum needs at least one part.');
  if (heaps.some((size) => size > SUM_LIMITS.heap))
    throw new InputError(`A heap may have at most ${grouped(SUM_LIMITS.heap)} counters.`);
  return { kind: 'sum', parts, heaps, ...(players && { players }) };
}
