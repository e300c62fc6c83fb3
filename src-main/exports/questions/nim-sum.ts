import { listed } from '../../base/words';
import { rulesText } from '../../core/game';
import type { AnswerTable } from '../../figures/exam-page';
import { sizesOf, type GameSpec } from '../../games/registry';
import type { Question } from './question';

const heapsOf = (spec: GameSpec): number[] => Object.values(sizesOf(spec)).map(Number);

const tableOf = (rows: readonly (readonly string[])[]): AnswerTable => ({
  columns: [
    { heading: 'Heap', share: 2 },
    { heading: 'Counters', share: 2 },
    { heading: 'In binary', share: 4 },
    { heading: 'Working', share: 9 },
  ],
  rows,
});

export const nimSum: Question = {
  id: 'nim-sum',
  label: 'The nim-sum, and every winning move',
  games: { nim: {} },
  suits: ({ spec }) => spec.kind === 'sum',
  ask: ({ spec, root }) => ({
    statement: rulesText(root.solved.game),
    task: 'Write the heaps in binary, and find their nim-sum. Who wins? Give every winning first move, if there is one.',
    table: tableOf([...heapsOf(spec).map((size, heap) => [`${heap + 1}`, `${size}`]), ['Nim-sum']]),
  }),
  answer({ spec }) {
    const heaps = heapsOf(spec);
    const sum = heaps.reduce((a, b) => a ^ b);
    const binary = (size: number): string =>
      size.toString(2).padStart(32 - Math.clz32(Math.max(...heaps)), '0');
    const wins = (size: number): boolean => (size ^ sum) < size;
    const working = (size: number): string =>
      `${size} xor ${sum} = ${size ^ sum}, ${wins(size) ? `so take ${size - (size ^ sum)}` : 'which is no smaller'}`;
    const moves = heaps.flatMap((size, heap) =>
      wins(size) ? `take ${size - (size ^ sum)} from heap ${heap + 1}` : [],
    );
    return {
      answer:
        sum === 0
          ? 'The nim-sum is 0, so Player 2 wins, and no first move does.'
          : `The nim-sum is ${sum}, so Player 1 wins. Winning first ${moves.length > 1 ? 'moves' : 'move'}: ${listed(moves, Infinity)}.`,
      effort: heaps.map(binary).join('').replaceAll('0', '').length,
      table: tableOf([
        ...heaps.map((size, heap) => [`${heap + 1}`, `${size}`, binary(size), working(size)]),
        ['Nim-sum', `${sum}`, binary(sum), 'A 1 in each column that has an odd number of 1s'],
      ]),
      notes: ['A move wins exactly when it leaves a nim-sum of 0.'],
    };
  },
};
