import { InputError } from '../../base/errors';
import { lettered } from '../../base/words';
import type { Line, Move } from '../../core/rules';
import { contextFor, type GameContext } from '../hosts';
import type { Edit, GameSpec, TypedGame } from '../spec';
import { withText } from '../typing';
import type { SumPosition } from './rules';
import { asSum, heapMove, partMove, sumOf, type SumSpec } from './spec';

/** Gives a game new parts. A lone part is not a sum, and its moves carry no letter. */
export function withParts(spec: GameSpec, change: Partial<Pick<SumSpec, 'parts' | 'heaps'>>): Edit {
  const { parts, heaps, misere } = { ...asSum(spec), ...change };
  const wasLone = spec.kind !== 'sum';
  const isLone = parts.length === 1 && heaps.length === 0;
  const game = {
    ...(isLone ? parts[0] : sumOf(parts, heaps)),
    ...(misere && { misere }),
  };
  if (wasLone === isLone) return { game };
  return { game, renameMove: isLone ? (move) => move.replace(/^A:/, '') : (move) => partMove(0, move) };
}

/** Parts are numbered as they are drawn: the lettered ones, then the heaps. Later parts move up, and their moves with them. */
export function withoutPart(spec: SumSpec, part: number): Edit {
  const { parts, heaps } = spec;
  const heap = part - parts.length;
  const edit = withParts(
    spec,
    heap < 0 ? { parts: parts.toSpliced(part, 1) } : { heaps: heaps.toSpliced(heap, 1) },
  );
  const prefixes =
    heap < 0 ? parts.map((_, index) => partMove(index, '')) : heaps.map((_, index) => heapMove(index, ''));
  const removed = heap < 0 ? part : heap;
  const shift = (move: Move): Move => {
    const index = prefixes.findIndex((prefix) => move.startsWith(prefix));
    if (index < removed) return move;
    return index === removed ? `removed ${move}` : prefixes[index - 1] + move.slice(prefixes[index].length);
  };
  return {
    game: edit.game,
    renameMove: (move, ply, line) => edit.renameMove?.(shift(move), ply, line) ?? shift(move),
  };
}

export function withPartText(text: string, spec: SumSpec, part = Infinity): TypedGame {
  const { parts, heaps } = spec;
  if (part >= parts.length) throw new InputError('The sum has no such part.');
  const { game, needsTrial } = withText(parts[part], text);
  if (game === parts[part]) return { game: spec };
  return { game: { ...spec, ...sumOf(parts.with(part, game), heaps) }, needsTrial };
}

/** How one part sees the window: as though it were the whole game. */
export function partContext(context: GameContext, index: number): GameContext {
  const { spec, position } = contextFor<SumSpec>('sum', context);
  if (index >= spec.parts.length) throw new InputError(`There is no part ${lettered(index)}.`);
  const prefix = partMove(index, '');
  const edit: GameContext['edit'] = ({ game, renameMove }, group) => {
    const whole: SumSpec = { ...spec, parts: spec.parts.with(index, game) };
    const inPart =
      renameMove &&
      ((move: Move, ply: number, line: Line) =>
        move.startsWith(prefix) ? prefix + renameMove(move.slice(prefix.length), ply, line) : move);
    context.edit({ game: whole, renameMove: inPart }, group);
  };
  return {
    ...context,
    spec: spec.parts[index],
    position: (position as SumPosition).parts[index],
    line: [],
    edit,
  };
}
