import { LIMITS, type RuleSet } from '../spec';
import type { Work } from '../work';
import type { Arcs } from './arcs';
import { coreOf } from './core';
import type { Oracle } from './oracle';
import { solveThrones } from './table/solve';
import { tableBytes, type ThronesTable } from './table/table';

/** Fills the table for a tournament's core, as far as the limits allow. */
export async function tabulate(
  arcs: Arcs,
  rules: RuleSet,
  work: Work,
  onWinner?: (table: ThronesTable) => void,
): Promise<ThronesTable | undefined> {
  const { vertices } = coreOf(arcs, arcs.all, rules);
  if (vertices.length > LIMITS.winnerVertices) return undefined;
  const grundy = vertices.length <= LIMITS.grundyVertices;
  return solveThrones({ beats: arcs.masks(vertices), rules, grundy }, work, onWinner);
}

/** The most memory that `tabulate` can take. */
export function tabulationBytes(arcs: Arcs, rules: RuleSet): number {
  const size = coreOf(arcs, arcs.all, rules).vertices.length;
  return size > LIMITS.winnerVertices ? 0 : tableBytes(size, size <= LIMITS.grundyVertices);
}

/** Why the tournament's winner or Grundy value will not be found, if that is so. */
export function obstacleOf(oracle: Oracle): string | undefined {
  const { vertices, hasSpare } = oracle.core;
  const { moverWins, grundy } = oracle.standing(oracle.arcs.all);
  if (grundy !== undefined || vertices.length <= LIMITS.grundyVertices) return undefined;
  const size = hasSpare
    ? `The top strong component, with one vertex to stand for the rest, has ${vertices.length} vertices`
    : `The top strong component has ${vertices.length} vertices`;
  return moverWins === undefined && vertices.length > LIMITS.winnerVertices
    ? `${size}, and no theorem settles it. The winner can be computed up to ${LIMITS.winnerVertices}; each further vertex doubles the time and memory.`
    : `${size}. Grundy values can be computed up to ${LIMITS.grundyVertices}.`;
}
