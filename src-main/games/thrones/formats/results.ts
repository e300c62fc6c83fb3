import { isNumber } from '../../../formats/cell';
import type { Graph } from '../../../formats/graph';
import { BARE_ARC, cellResult } from '../../../formats/results';
import { quote } from '../../../formats/text';
import { LIMITS } from '../spec';

/** `hasRewards` is set when the cells look more like a token game's than like results. */
type Results = { readonly beats: Uint8Array } | { readonly fault: string; readonly hasRewards?: boolean };

const ONE_WINNER = 'A tournament needs exactly one winner for each pair.';

/** Takes the cells as a cross table, or says why they are none. */
export function readResults({ names, cells, placeOf }: Graph): Results {
  const n = names.length;
  const stray = cells.findIndex((cell) => !cellResult(cell));
  if (stray >= 0) {
    const fault = `${placeOf(stray)}${quote(cells[stray])} is not the 1 or 0 that a tournament needs.`;
    return { fault, hasRewards: isNumber(cells[stray]) && !cells.includes(BARE_ARC) };
  }
  if (n > LIMITS.vertices) {
    return { fault: `A tournament may have at most ${LIMITS.vertices} vertices; this has ${n}.` };
  }
  const results = cells.map(cellResult);
  const draw = results.indexOf('draw');
  if (draw >= 0) return { fault: `${placeOf(draw)}${quote(cells[draw])} is a draw. ${ONE_WINNER}` };

  // Where only one half of the table is filled in, a 0 there means that the other vertex won.
  const isHalf = (side: number): boolean =>
    results.every(
      (result, index) => Math.sign((index % n) - Math.floor(index / n)) !== side || result === 'blank',
    );
  const halfFilled = isHalf(1) || isHalf(-1);
  const beats = new Uint8Array(n * n);
  for (let i = 0; i < n; i++) {
    for (let j = i + 1; j < n; j++) {
      const [there, back] = [i * n + j, j * n + i];
      const wins = (own: number, other: number): boolean =>
        results[own] === 'win' || (halfFilled && results[other] === 'loss');
      if (wins(there, back) === wins(back, there)) {
        const fault = wins(there, back) ? 'beat each other' : 'have no winner between them';
        const place = placeOf(wins(there, back) || results[there] !== 'blank' ? back : there);
        return { fault: `${place}${quote(names[i])} and ${quote(names[j])} ${fault}. ${ONE_WINNER}` };
      }
      beats[wins(there, back) ? there : back] = 1;
    }
  }
  return { beats };
}
