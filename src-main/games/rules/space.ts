import { exactText, parseExact } from '../../base/exact';
import type { Space } from '../kind';
import { resultIn, type Position } from './machine';
import { rulesFrom } from './rules';
import type { RulesSpec } from './spec';

/** Other values of the counters are other positions of the same rules. */
export function spaceOf({ text }: RulesSpec): Space<Position> {
  const { machine } = rulesFrom(text);
  const { counters, start, setup } = machine;
  const startsEnded = machine.endsAt(start);
  return {
    names: counters,
    positionAt(sizes) {
      const position = start.map((value, place) =>
        Object.hasOwn(sizes, counters[place - 1] ?? '') ? parseExact(sizes[counters[place - 1]]) : value,
      );
      // Nobody is to move where "win if" has ended the game, unless play can start there.
      return machine.brokenBy(position) || (!startsEnded && machine.endsAt(position)) ? undefined : position;
    },
    sizesAt: (position) =>
      setup.grid || setup.splits || resultIn(position)
        ? undefined
        : Object.fromEntries(counters.map((name, index) => [name, exactText(position[1 + index])])),
  };
}
