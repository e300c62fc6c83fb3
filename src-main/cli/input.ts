import { closeSync, openSync, readSync } from 'node:fs';
import { fileError } from '../base/file-error';
import { FORMATS, type ReadOptions } from '../formats/reading';
import { readMoves, withOverrides } from '../games/token/formats/rewards';
import { streamGames, type NumberedTournament } from '../formats/stream';
import { InputError } from '../base/errors';
import { LIMITS, RULE_SETS, type GameSpec, type RuleSet, type SumSpec } from '../games/spec';
import { wholeNumber, type Arguments, type Command } from './command';
import { codeOf, STDIN, whenReady } from './descriptors';
import { pathOfArgument } from './file-argument';
import { warnIgnored } from './ignored';
import { flush, showProgress } from './output';

export const FILE_OPTIONS = {
  format: { value: 'NAME', help: `Read the file as ${FORMATS.join(', ')}` },
  rules: { value: 'kings|any', help: 'Thrones: which vertices a move may delete (default: kings)' },
} satisfies Command['options'];

export const GAME_OPTIONS = {
  ...FILE_OPTIONS,
  moves: { value: 'M', help: 'Token game: moves for each player' },
  start: { value: 'NAME', help: 'Token game: the vertex that the token starts on' },
  decimal: { value: 'point|comma', help: 'Token game: the decimal mark, for cells such as 1,500' },
  sum: { help: "Play all the file's tournaments as one game" },
  nim: { value: '3,4', help: 'Add Nim heaps of these sizes to the sum' },
} satisfies Command['options'];

const REMEDIES = {
  moves: 'Give it with --moves.',
  format: 'Say which with --format matrix or --format triangle.',
  decimalMark: 'Name the decimal mark with --decimal point or --decimal comma.',
};

const CHUNK_BYTES = 2 ** 16;

/** The bytes of a file, or of standard input for "-" or no path. */
export function* chunksOf(path = '-'): Generator<Uint8Array, undefined> {
  try {
    const descriptor = path === '-' ? STDIN : openSync(pathOfArgument(path), 'r');
    for (;;) {
      // Whoever feeds the pipe may be waiting for the results so far.
      flush();
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = whenReady(() => readSync(descriptor, chunk));
      if (length === 0) break;
      yield chunk.subarray(0, length);
    }
    if (descriptor !== STDIN) closeSync(descriptor);
  } catch (error) {
    // This is how Windows reports the end of a pipe.
    if (codeOf(error) !== 'EOF') throw fileError('read', path === '-' ? 'Standard input' : path, error);
  }
}

function readOptions(args: Arguments): ReadOptions {
  const moves = args.text('moves');
  const decimal = args.choice('decimal', ['point', 'comma']);
  return {
    format: args.choice('format', FORMATS),
    rules: args.choice('rules', RULE_SETS),
    moves: moves === undefined ? undefined : readMoves(moves, '--moves'),
    start: args.text('start'),
    decimalMark: decimal && (decimal === 'point' ? '.' : ','),
  };
}

interface NumberedGame {
  readonly spec: GameSpec;
  /** Where a file has a game a line. */
  readonly line?: number;
}

function* asGames(tournaments: Iterable<NumberedTournament>, rules: RuleSet): Generator<NumberedGame> {
  for (const { tournament, line } of tournaments)
    yield { spec: { kind: 'thrones', rules, tournament }, line };
}

/** Warns of the options that are for another kind of game. */
function warnIgnoredBy(kind: GameSpec['kind'], args: Arguments): void {
  if (kind === 'token') warnIgnored(args, ['rules'], 'to a token game');
  else warnIgnored(args, ['moves', 'start', 'decimal'], kind === 'sum' ? 'to a sum' : 'to a tournament');
}

async function gamesIn(chunks: Iterator<Uint8Array>, args: Arguments): Promise<Iterable<NumberedGame>> {
  const options = readOptions(args);
  const reading = await streamGames(chunks, options, { report: showProgress });
  switch (reading.kind) {
    case 'stream':
      warnIgnoredBy('thrones', args);
      return asGames(reading.tournaments, options.rules ?? 'kings');
    case 'game':
      warnIgnoredBy(reading.spec.kind, args);
      return [{ spec: reading.spec }];
    case 'question':
      throw new InputError(`${reading.message} ${REMEDIES[reading.lacks]}`);
    case 'certificate':
      throw new InputError('This is a certificate. Verify it with "riposte check".');
    case 'study': {
      const spec = (await import('../study/study-file')).parseStudy(reading.text).game;
      warnIgnoredBy(spec.kind, args);
      if (spec.kind === 'token') warnIgnored(args, ['decimal'], 'to a study');
      return [
        {
          spec:
            spec.kind === 'token'
              ? withOverrides(spec, options)
              : { ...spec, rules: options.rules ?? spec.rules },
        },
      ];
    }
  }
}

function* prepend(first: Uint8Array, rest: Iterable<Uint8Array>): Generator<Uint8Array> {
  yield first;
  yield* rest;
}

async function readSum(
  chunks: Generator<Uint8Array, undefined>,
  args: Arguments,
  nim?: string,
): Promise<SumSpec> {
  const heaps =
    nim?.split(',').map((size) => wholeNumber(size.trim(), 'Each heap of --nim', 0, LIMITS.heap)) ?? [];
  let sum: SumSpec = { kind: 'sum', rules: readOptions(args).rules ?? 'kings', tournaments: [], heaps };
  const first = chunks.next().value;
  // Heaps alone are a game too.
  if (!first && heaps.length === 0) throw new InputError('The file is empty.');
  if (!first) warnIgnored(args, ['format', 'moves', 'start', 'decimal'], 'to Nim heaps');
  for (const { spec } of first ? await gamesIn(prepend(first, chunks), args) : []) {
    if (spec.kind === 'token') throw new InputError('A token game cannot be part of a sum.');
    const part = spec.kind === 'sum' ? spec : { tournaments: [spec.tournament], heaps: [] };
    sum = {
      ...sum,
      rules: spec.rules,
      tournaments: [...sum.tournaments, ...part.tournaments],
      heaps: [...part.heaps, ...sum.heaps],
    };
    if (sum.tournaments.length > LIMITS.sumTournaments) {
      throw new InputError(`A sum may have at most ${LIMITS.sumTournaments} tournaments.`);
    }
  }
  if (sum.heaps.length > LIMITS.sumHeaps)
    throw new InputError(`A sum may have at most ${LIMITS.sumHeaps} heaps.`);
  if (sum.tournaments.length === 0) warnIgnored(args, ['rules'], 'to Nim heaps');
  return sum;
}

/** The games in a file, under whichever of `GAME_OPTIONS` were given. They are read as they are asked for. */
export async function readGames(
  args: Arguments,
  chunks = chunksOf(args.operands.at(0)),
): Promise<Iterable<NumberedGame>> {
  const nim = args.text('nim');
  if (args.flag('sum') || nim !== undefined) return [{ spec: await readSum(chunks, args, nim) }];
  return gamesIn(chunks, args);
}

export async function readOneGame(args: Arguments): Promise<GameSpec> {
  const specs: GameSpec[] = [];
  for (const { spec, line } of await readGames(args)) {
    if (specs.push(spec) > 1)
      throw new InputError(`Line ${line}: this command takes one game. Give it one line, or add --sum.`);
  }
  return specs[0];
}
