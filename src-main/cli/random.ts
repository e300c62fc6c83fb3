// What `generate` and `sheets` share: a kind of random game, and what is wanted of it.
import type { Arguments } from '../base/arguments';
import { InputError } from '../base/errors';
import { MAX_SEED } from '../base/random';
import type { Player } from '../core/rules';
import { allKinds, type GameSpec, type Wishes } from '../games/registry';
import { warnIgnored } from './output';

const KINDS = allKinds().filter(({ formats }) => formats?.random);

export const RANDOM_IDS = KINDS.map(({ id }) => id);

export const RANDOM_OPTIONS = {
  vertices: { value: 'N', help: 'The number of vertices' },
  seed: { value: 'S', help: 'The same seed gives the same game' },
  moves: { value: 'M', help: 'Token game: moves for each player (default: 2)' },
  depth: { value: 'D', help: 'Tree: the number of levels (default: 3)' },
  branching: { value: 'B', help: 'Tree: the number of moves at each node (default: 2)' },
  winner: { value: '1|2', help: 'Find a game that this player wins' },
  unique: { help: 'Find one with exactly one optimal first move' },
  trap: { help: "Find one in which the rule of thumb's first move is not optimal" },
  cuts: { value: 'MIN..MAX', help: 'Find one in which alpha-beta cuts so many times' },
};

export function randomGames(
  args: Arguments,
): [make: (seed: number) => GameSpec, seed: number, wishes: Wishes] {
  const kind = KINDS.find(({ id }) => id === args.operands.at(0));
  const random = kind?.formats?.random;
  if (!random)
    throw new InputError(
      `Say which game to generate: ${RANDOM_IDS.slice(0, -1).join(', ')} or ${RANDOM_IDS.at(-1)}.`,
    );
  const seed = args.integer('seed', 0, MAX_SEED) ?? Math.floor(Math.random() * MAX_SEED);
  const unused = ['vertices', 'moves', 'depth', 'branching'].filter(
    (name) => !kind.parameters.some((parameter) => parameter.name === name),
  );
  warnIgnored(args, unused, `to a ${kind.noun}`);
  const winner = args.integer('winner', 1, 2) as Player | undefined;
  return [
    (each) => random(args, each),
    seed,
    { winner, unique: args.flag('unique'), trap: args.flag('trap'), cuts: args.text('cuts') },
  ];
}
