import { checkVertex, checkVertexCount, resizedNames } from '../../formats/names';
import { buildTournament } from './generate';
import { LIMITS, type Tournament } from './spec';

const wins = ({ names, beats }: Tournament, x: number, y: number): boolean =>
  beats[x * names.length + y] === 1;

export function flipped(tournament: Tournament, x: number, y: number): Tournament {
  checkVertex(tournament.names, Math.max(x, y));
  const isPair = (i: number, j: number): boolean => i === Math.min(x, y) && j === Math.max(x, y);
  return buildTournament(tournament.names, (i, j) => wins(tournament, i, j) !== isPair(i, j));
}

/** A new vertex loses to all the earlier ones. */
export function resizedTournament(tournament: Tournament, count: number): Tournament {
  checkVertexCount(count, 1, LIMITS.vertices);
  const isNew = (vertex: number): boolean => vertex >= tournament.names.length;
  return buildTournament(resizedNames(tournament.names, count), (i, j) => isNew(j) || wins(tournament, i, j));
}

export function tournamentWithout(tournament: Tournament, vertex: number): Tournament {
  checkVertex(tournament.names, vertex);
  checkVertexCount(tournament.names.length - 1, 1, LIMITS.vertices);
  const old = (index: number): number => (index < vertex ? index : index + 1);
  return buildTournament(tournament.names.toSpliced(vertex, 1), (i, j) => wins(tournament, old(i), old(j)));
}
