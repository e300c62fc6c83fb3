import { checkVertexCount } from '../../formats/names';
import { InputError } from '../../base/errors';
import type { Move } from '../../core/game';
import { LIMITS, type SumSpec, type ThronesSpec, type Tournament } from '../spec';
import { deletion, tournamentLetter } from '../sum/rules';
import { buildTournament } from './generate';
import type { Edit } from '../../study/study';
import { checkVertex, resizedNames } from '../../study/vertex-names';

const wins = ({ names, beats }: Tournament, x: number, y: number): boolean =>
  beats[x * names.length + y] === 1;

export function flipped(tournament: Tournament, x: number, y: number): Tournament {
  checkVertex(tournament.names, Math.max(x, y));
  const isPair = (i: number, j: number): boolean => i === Math.min(x, y) && j === Math.max(x, y);
  return buildTournament(tournament.names, (i, j) => wins(tournament, i, j) !== isPair(i, j));
}

/** A new vertex loses to all the earlier ones. */
export function resizedTournament(tournament: Tournament, count: number): Tournament {
  checkVertexCount(count, 1, LIMITS.tournamentVertices);
  const isNew = (vertex: number): boolean => vertex >= tournament.names.length;
  return buildTournament(resizedNames(tournament.names, count), (i, j) => isNew(j) || wins(tournament, i, j));
}

export function tournamentWithout(tournament: Tournament, vertex: number): Tournament {
  checkVertex(tournament.names, vertex);
  checkVertexCount(tournament.names.length - 1, 1, LIMITS.tournamentVertices);
  const old = (index: number): number => (index < vertex ? index : index + 1);
  return buildTournament(tournament.names.toSpliced(vertex, 1), (i, j) => wins(tournament, old(i), old(j)));
}

export function asSum(spec: ThronesSpec | SumSpec): SumSpec {
  return spec.kind === 'sum'
    ? spec
    : { kind: 'sum', rules: spec.rules, tournaments: [spec.tournament], heaps: [] };
}

export function tournamentOf(spec: ThronesSpec | SumSpec, part: number): Tournament {
  const tournament = asSum(spec).tournaments.at(part);
  if (!tournament) throw new InputError(`There is no tournament ${tournamentLetter(part)}.`);
  return tournament;
}

/** Gives a game new parts. A lone tournament is not a sum, and its moves carry no letter. */
export function withParts(
  spec: ThronesSpec | SumSpec,
  change: Partial<Pick<SumSpec, 'tournaments' | 'heaps'>>,
): Edit {
  const sum = { ...asSum(spec), ...change };
  const { tournaments, heaps, rules } = sum;
  if (tournaments.length + heaps.length === 0) throw new InputError('A sum needs at least one part.');
  if (tournaments.length > LIMITS.sumTournaments || heaps.length > LIMITS.sumHeaps) {
    throw new InputError(
      `A sum holds at most ${LIMITS.sumTournaments} tournaments and ${LIMITS.sumHeaps} heaps.`,
    );
  }
  if (tournaments.length === 1 && heaps.length === 0) {
    const game: ThronesSpec = { kind: 'thrones', rules, tournament: tournaments[0] };
    return spec.kind === 'sum' ? { game, renameMove: (move) => move.replace(/^A:/, '') } : { game };
  }
  return spec.kind === 'sum' ? { game: sum } : { game: sum, renameMove: (move) => deletion(0, move) };
}

/** Parts are numbered as on the board: tournaments, then heaps. Later parts move up, and their moves with them. */
export function withoutPart(spec: SumSpec, part: number): Edit {
  const { tournaments, heaps } = spec;
  const heap = part - tournaments.length;
  const edit = withParts(
    spec,
    heap < 0 ? { tournaments: tournaments.toSpliced(part, 1) } : { heaps: heaps.toSpliced(heap, 1) },
  );
  const prefixes =
    heap < 0
      ? tournaments.map((_, index) => deletion(index, ''))
      : heaps.map((_, index) => `heap${index + 1}:`);
  const removed = heap < 0 ? part : heap;
  const shift = (move: Move): Move => {
    const index = prefixes.findIndex((prefix) => move.startsWith(prefix));
    if (index < removed) return move;
    return index === removed ? `removed ${move}` : prefixes[index - 1] + move.slice(prefixes[index].length);
  };
  return { game: edit.game, renameMove: (move) => edit.renameMove?.(shift(move)) ?? shift(move) };
}
