import { defaultNames } from '../../base/words';
import type { Example } from '../kind';
import { randomTokenGame } from './generate';
import { toRewards, type TokenSpec } from './spec';

/** Rewards are in units of 10^−scale. */
function game(moves: bigint, rows: number[][], scale = 0): TokenSpec {
  const rewards = toRewards(rows.flat().map((reward) => ({ digits: BigInt(reward), scale })));
  return { kind: 'token', names: defaultNames(rows.length), rewards, moves, start: 0 };
}

// prettier-ignore
const FIGURE_1 = [[0, 10, 5, 3], [9, 0, 7, 12], [2, 8, 0, 6], [5, 13, 4, 0]];
// prettier-ignore
const BAIT = [[0, 9, 4], [12, 0, 15], [1, 2, 0]];
// prettier-ignore
const TENTHS = [[0, 1, -990, -990], [-990, 0, 3, -990], [-990, -990, 0, 2], [0, -990, -990, 0]];

export const TOKEN_EXAMPLES: readonly Example[] = [
  {
    title: 'Figure 1',
    blurb: 'Four vertices, two moves each',
    game: () => game(2n, FIGURE_1),
  },
  { title: 'The bait', blurb: 'The largest reward loses', game: () => game(2n, BAIT) },
  {
    title: 'A decimal tie',
    blurb: '0.1 + 0.2 against 0.3',
    game: () => game(2n, TENTHS, 1),
  },
  {
    title: 'Fifty vertices',
    blurb: 'The largest assignment: 100 moves each',
    game: () => randomTokenGame(50, 100n, 2, 999),
  },
  {
    title: 'A quintillion moves',
    blurb: 'Figure 1’s graph with m = 10¹⁸',
    game: () => game(10n ** 18n, FIGURE_1),
  },
];
