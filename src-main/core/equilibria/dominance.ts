// Iterated removal of strategies that another pure strategy dominates.
import { compare } from '../../base/exact';
import { combinations, type StrategicForm } from './strategic-form';

export interface Removal {
  /** From 0. */
  readonly player: number;
  readonly strategy: number;
  readonly dominatedBy: number;
  /** Whether the other does better against every choice that is left to the opponents, and not only as well. */
  readonly isStrict: boolean;
}

function firstRemoval(
  table: StrategicForm,
  left: readonly (readonly number[])[],
  isStrict: boolean,
): Removal | undefined {
  for (const [player, own] of left.entries()) {
    const others = combinations(left.map(({ length }, each) => (each === player ? 1 : length)));
    const against = others.map((places) => places.map((place, each) => left[each][place]));
    const rows = own.map((strategy) =>
      against.map((profile) => table.payoffsOf(profile.with(player, strategy))[player]),
    );
    for (const [place, row] of rows.entries()) {
      const better = rows.findIndex((rival) => {
        const gap = (column: number): number => compare(rival[column], row[column]);
        if (isStrict) return row.every((_, column) => gap(column) > 0);
        return row.every((_, column) => gap(column) >= 0) && row.some((_, column) => gap(column) > 0);
      });
      if (better >= 0) return { player, strategy: own[place], dominatedBy: own[better], isStrict };
    }
  }
  return undefined;
}

/** One at a time, strict ones first. Removing weakly dominated strategies can lose equilibria, and its order matters. */
export function* removals(table: StrategicForm, alsoWeak: boolean): Generator<Removal> {
  let left = table.strategies.map((all) => [...all.keys()]);
  for (;;) {
    const next = firstRemoval(table, left, true) ?? (alsoWeak ? firstRemoval(table, left, false) : undefined);
    if (!next) return;
    yield next;
    left = left.with(
      next.player,
      left[next.player].filter((strategy) => strategy !== next.strategy),
    );
  }
}
