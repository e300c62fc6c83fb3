import { add } from '../../base/exact';
import type { Features } from '../estimates';
import type { Position } from './machine';
import { sourceOf } from './program';
import type { WrittenRules } from './rules';

/** An estimate reads all that the rules do. Where a heap has been split, its counter is what is left in all. */
export function rulesFeatures({ machine: { program, setup, counters } }: WrittenRules): Features<Position> {
  const { grid, splits } = setup;
  const reader = (index: number) => (position: Position) =>
    splits ? position.slice(1).reduce(add, 0) : position[1 + index];
  const own = program.estimate && { name: 'As the rules say', text: sourceOf(program, program.estimate) };
  return {
    counters: counters.map((name, index) => ({ name, meaning: 'a counter', read: reader(index) })),
    board: grid && { grid, holds: (position, cell) => position[1 + counters.length + cell] },
    definitions: program.definitions,
    offered: own ? [own] : [],
  };
}
