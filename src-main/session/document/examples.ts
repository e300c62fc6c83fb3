import { fromTriangle } from '../../games/thrones/formats/triangle';
import { InputError } from '../../base/errors';
import { defaultNames, type GameSpec, type Tournament } from '../../games/spec';
import { paleyTournament, randomTournament, rotationalTournament } from '../../games/thrones/generate';
import { toRewards } from '../../base/decimal';
import { randomTokenGame } from '../../games/token/generate';
import { newStudy, type Study } from '../../study/study';

interface Example {
  readonly title: string;
  readonly group: 'Token game' | 'Game of Thrones' | 'Sums';
  readonly blurb: string;
  game(): GameSpec;
}

/** Rewards are in units of 10^−scale. */
function token(moves: bigint, rows: number[][], scale = 0): GameSpec {
  const rewards = toRewards(rows.flat().map((reward) => ({ digits: BigInt(reward), scale })));
  return { kind: 'token', names: defaultNames(rows.length), rewards, moves, start: 0 };
}

const thrones = (tournament: Tournament): GameSpec => ({ kind: 'thrones', rules: 'kings', tournament });

// prettier-ignore
const FIGURE_1 = [[0, 10, 5, 3], [9, 0, 7, 12], [2, 8, 0, 6], [5, 13, 4, 0]];
// prettier-ignore
const BAIT = [[0, 9, 4], [12, 0, 15], [1, 2, 0]];
// prettier-ignore
const TENTHS = [[0, 1, -990, -990], [-990, 0, 3, -990], [-990, -990, 0, 2], [0, -990, -990, 0]];

export const FIRST_EXAMPLE = 'Figure 1';

const EXAMPLES: readonly Example[] = [
  {
    title: FIRST_EXAMPLE,
    group: 'Token game',
    blurb: 'Four vertices, two moves each',
    game: () => token(2n, FIGURE_1),
  },
  { title: 'The bait', group: 'Token game', blurb: 'The largest reward loses', game: () => token(2n, BAIT) },
  {
    title: 'A decimal tie',
    group: 'Token game',
    blurb: '0.1 + 0.2 against 0.3',
    game: () => token(2n, TENTHS, 1),
  },
  {
    title: 'Fifty vertices',
    group: 'Token game',
    blurb: 'The largest assignment: 100 moves each',
    game: () => randomTokenGame(50, 100n, 2, 999),
  },
  {
    title: 'A quintillion moves',
    group: 'Token game',
    blurb: 'Figure 1’s graph with m = 10¹⁸',
    game: () => token(10n ** 18n, FIGURE_1),
  },
  {
    title: 'Williams, Figure 4.1',
    group: 'Game of Thrones',
    blurb: 'Five kings and an heir',
    game: () => thrones(fromTriangle('110001110111111')),
  },
  {
    title: 'Williams, Figure 4.6',
    group: 'Game of Thrones',
    blurb: 'Any vertex may be deleted',
    game: () => ({ kind: 'thrones', rules: 'any', tournament: fromTriangle('111000110010011') }),
  },
  {
    title: 'Where parity fails',
    group: 'Game of Thrones',
    blurb: 'The smallest counterexample to the parity rule',
    game: () => thrones(fromTriangle('110001101110111')),
  },
  {
    title: 'Three kings',
    group: 'Game of Thrones',
    blurb: 'Rock, paper, scissors',
    game: () => thrones(fromTriangle('101')),
  },
  {
    title: 'Paley tournament',
    group: 'Game of Thrones',
    blurb: 'Seven vertices, all alike',
    game: () => thrones(paleyTournament(7)),
  },
  {
    title: 'Twelve vertices',
    group: 'Game of Thrones',
    blurb: 'Random',
    game: () => thrones(randomTournament(12, 1)),
  },
  {
    title: 'Twenty-four vertices',
    group: 'Game of Thrones',
    blurb: 'Random',
    game: () => thrones(randomTournament(24, 1)),
  },
  {
    title: 'Nim',
    group: 'Sums',
    blurb: 'Heaps of 1, 2 and 3',
    game: () => ({ kind: 'sum', rules: 'kings', tournaments: [], heaps: [1, 2, 3] }),
  },
  {
    title: 'Two tournaments and a heap',
    group: 'Sums',
    blurb: 'Move in any one part',
    game: () => ({
      kind: 'sum',
      rules: 'kings',
      tournaments: [rotationalTournament(5), fromTriangle('001100')],
      heaps: [3],
    }),
  },
];

export const EXAMPLE_LIST = EXAMPLES.map(({ title, group, blurb }) => ({ title, group, blurb }));

export function exampleStudy(title: string): Study {
  const example = EXAMPLES.find((each) => each.title === title);
  if (!example) throw new InputError(`There is no example called ${title}.`);
  return newStudy(title, example.game());
}
