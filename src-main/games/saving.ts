import * as v from 'valibot';
import { InputError } from '../base/errors';
import { LIMITS, RULE_SETS, type GameSpec, type TokenSpec, type Tournament } from './spec';
import { formatDecimal } from '../base/decimal';
import { UNWATCHED } from '../base/work';
import { readMoves, readRewards, withOverrides } from './token/formats/rewards';
import { fromTriangle, toTriangle } from './thrones/formats/triangle';

const names = (least: number, most: number): v.GenericSchema<string[]> =>
  v.pipe(
    v.array(
      v.pipe(
        v.string(),
        v.nonEmpty('a name is empty'),
        v.maxLength(LIMITS.nameLength, 'a name is too long'),
        v.regex(/^\P{Cc}*$/u, 'a name holds a control character'),
      ),
    ),
    v.minLength(least, `at least ${least} must be given`),
    v.maxLength(most, `at most ${most} may be given`),
    v.check((all) => new Set(all).size === all.length, 'a name is repeated'),
  );

const RULES = v.picklist(RULE_SETS);
const TOURNAMENT = { names: names(1, LIMITS.tournamentVertices), triangle: v.string() };
const HEAP = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(LIMITS.heap));

const TOKEN = v.object({
  kind: v.literal('token'),
  names: names(2, LIMITS.tokenVertices),
  moves: v.string(),
  start: v.string(),
  /** A row for each vertex, with null on the diagonal. */
  rewards: v.array(v.array(v.nullable(v.string()))),
});

const GAME = v.variant('kind', [
  TOKEN,
  v.object({ kind: v.literal('thrones'), rules: RULES, ...TOURNAMENT }),
  v.object({
    kind: v.literal('sum'),
    rules: RULES,
    tournaments: v.pipe(v.array(v.object(TOURNAMENT)), v.maxLength(LIMITS.sumTournaments)),
    heaps: v.pipe(v.array(HEAP), v.maxLength(LIMITS.sumHeaps)),
  }),
]);

/** A game inside a study or a certificate. Exact quantities are strings. */
type GameJson = v.InferOutput<typeof GAME>;

interface TournamentJson {
  names: string[];
  triangle: string;
}

const tournamentToJson = (tournament: Tournament): TournamentJson => ({
  names: [...tournament.names],
  triangle: toTriangle(tournament),
});

export function gameToJson(spec: GameSpec): GameJson {
  if (spec.kind === 'thrones')
    return { kind: 'thrones', rules: spec.rules, ...tournamentToJson(spec.tournament) };
  if (spec.kind === 'sum') {
    return {
      kind: 'sum',
      rules: spec.rules,
      tournaments: spec.tournaments.map(tournamentToJson),
      heaps: [...spec.heaps],
    };
  }
  const {
    names,
    moves,
    start,
    rewards: { scaled, scale },
  } = spec;
  const rewards = names.map((_, i) =>
    names.map((_, j) => (i === j ? null : formatDecimal(BigInt(scaled[i * names.length + j]), scale))),
  );
  return { kind: 'token', names: [...names], moves: String(moves), start: names[start], rewards };
}

export function gameFromJson(value: unknown): GameSpec {
  const parsed = v.safeParse(GAME, value, { abortEarly: true });
  if (!parsed.success) {
    const [issue] = parsed.issues;
    throw new InputError(
      `The game is malformed at "${v.getDotPath(issue) ?? 'game'}": ${issue.message.slice(0, 200)}.`,
    );
  }
  const game = parsed.output;
  if (game.kind === 'token') return tokenFromJson(game);
  if (game.kind === 'thrones')
    return { kind: 'thrones', rules: game.rules, tournament: tournamentFromJson(game) };
  if (game.tournaments.length + game.heaps.length === 0)
    throw new InputError('A sum needs at least one part.');
  return { ...game, tournaments: game.tournaments.map(tournamentFromJson) };
}

function tournamentFromJson({ names, triangle }: TournamentJson): Tournament {
  const pairs = (names.length * (names.length - 1)) / 2;
  if (triangle.length !== pairs) {
    throw new InputError(
      `${names.length} vertices need a triangle of ${pairs} digits; found ${triangle.length}.`,
    );
  }
  return { names, beats: fromTriangle(triangle).beats };
}

function tokenFromJson({ names, moves, start, rewards: rows }: v.InferOutput<typeof TOKEN>): TokenSpec {
  const n = names.length;
  if (rows.length !== n || rows.some((row) => row.length !== n)) {
    throw new InputError(`${n} vertices need ${n} rows of ${n} rewards.`);
  }
  const placeOf = (index: number): string =>
    `Rewards, row ${Math.floor(index / n) + 1}, column ${(index % n) + 1}: `;
  const cells = rows.flat().map((cell, index) => {
    const diagonal = index % (n + 1) === 0;
    if (diagonal ? cell === null : /^-?\d+(\.\d+)?$/.test(cell ?? '')) return cell ?? '0';
    throw new InputError(`${placeOf(index)}expected ${diagonal ? 'null' : 'a number such as "-1.5"'}.`);
  });
  const rewards = readRewards(cells, '.', placeOf, UNWATCHED);
  const spec = {
    kind: 'token',
    names,
    rewards,
    moves: readMoves(moves, 'The number of moves'),
    start: names.indexOf(start),
  } as const;
  return withOverrides(spec, spec.start < 0 ? { start } : {});
}
