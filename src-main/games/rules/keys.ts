import { exactText } from '../../base/exact';
import { STATUSES, type Machine, type Position } from './machine';

export type Key = (position: Position) => string | number;

/**
 * Packs a position into one number, with a digit for each cell and counter, and writes it out where that would not fit.
 * `cellAt` says where to read each cell, so that an image of the board can be keyed without being made.
 */
export function keyMaker({ setup, counters, program }: Machine, cellAt?: readonly number[]): Key {
  const cells = setup.grid?.names.map((_, cell) => 1 + counters.length + (cellAt?.[cell] ?? cell)) ?? [];
  const statuses = program.endings.length > 0 ? STATUSES : 2;
  const room = Number.MAX_SAFE_INTEGER / statuses / 3 ** cells.length;
  // Rounding could make the root too large by a little.
  const radix = Math.floor(0.999 * room ** (1 / Math.max(1, counters.length)));
  const asText = (position: Position): string => {
    const numbers = position.slice(0, position.length - cells.length).map(exactText);
    // No packed key has a bar in its text.
    return `${numbers.join()}|${cells.map((place) => position[place]).join('')}`;
  };
  if (room < 2 || setup.splits) return asText;
  return (position) => {
    let key = 0;
    for (let place = 1; place <= counters.length; place++) {
      const value = position[place];
      if (typeof value !== 'number' || value >= radix) return asText(position);
      key = key * radix + value;
    }
    for (let cell = 0; cell < cells.length; cell++) key = key * 3 + (position[cells[cell]] as number);
    return key * statuses + (position[0] as number);
  };
}

/** For a game with no ending of its own, whose status is only the turn: the last bit of a number, or the first letter. */
export const withoutTurn = (key: string | number): string | number =>
  typeof key === 'number' ? Math.floor(key / 2) : `0${key.slice(1)}`;
