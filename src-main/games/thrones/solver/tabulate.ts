import { OutOfReachError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import { Arcs } from '../arcs';
import { masksOf } from '../masks';
import { LIMITS, RULE_SETS, type RuleSet, type ThronesSpec } from '../spec';
import { sizeOf } from '../vertex-set';
import { coreOf, decidingVertices } from './core';
import type { Oracle } from './oracle';
import { rootValue, solveThrones } from './solve';
import { tableBytes, type ThronesTable } from './subset-table';

/** Up to here a table takes less time than looking for a theorem that would spare it. */
const SMALL_VERTICES = 16;

interface Plan {
  /** The vertices that give the start its value. They alone decide what is in reach. */
  readonly deciding: readonly number[];
  /** Those to tabulate, so that later positions have values too. */
  readonly vertices: readonly number[];
  readonly grundy: boolean;
}

function planFor(arcs: Arcs, rules: RuleSet): Plan | undefined {
  const core = coreOf(arcs, arcs.all, rules);
  const deciding = decidingVertices(core, arcs.all);
  if (deciding.length > LIMITS.winnerVertices) return undefined;
  const vertices = core.vertices.slice(0, LIMITS.winnerVertices);
  return { deciding, vertices, grundy: deciding.length <= LIMITS.grundyVertices };
}

/** Fills the table for a tournament's core, as far as the limits allow. */
export async function tabulate(
  arcs: Arcs,
  rules: RuleSet,
  work: Work,
  onWinner?: (table: ThronesTable) => void,
): Promise<ThronesTable | undefined> {
  const plan = planFor(arcs, rules);
  return (
    plan && solveThrones({ beats: arcs.masks(plan.vertices), rules, grundy: plan.grundy }, work, onWinner)
  );
}

/** What `tabulate` would find for the start, with no work beyond it: see `rootValue`. */
export function startValue(
  { tournament, rules }: ThronesSpec,
  grundy: boolean,
  work: Work,
): Promise<number> | number | undefined {
  if (tournament.names.length <= SMALL_VERTICES)
    return rootValue({ beats: masksOf(tournament), rules, grundy }, work);
  const arcs = new Arcs(tournament);
  if (arcs.source(arcs.all) !== undefined) return 0;
  if (!grundy && arcs.nearSources(arcs.all).length > 0) return 1;
  const plan = planFor(arcs, rules);
  if (!plan || (grundy && !plan.grundy)) return undefined;
  return rootValue({ beats: arcs.masks(plan.deciding), rules, grundy }, work);
}

/** Misère play has no shortcut: the solver meets nearly every set of the vertices that can ever be deleted. */
export function checkMisere({ tournament, rules }: ThronesSpec): void {
  const arcs = new Arcs(tournament);
  const size = sizeOf(RULE_SETS[rules].onlyKings ? arcs.topComponent(arcs.all) : arcs.all);
  if (size <= LIMITS.misereVertices || arcs.source(arcs.all) !== undefined) return;
  throw new OutOfReachError(
    `Misère play can be solved up to ${LIMITS.misereVertices} vertices, and this needs ${size}.`,
  );
}

/** The most memory that `tabulate` can take. */
export function tabulationBytes(arcs: Arcs, rules: RuleSet): number {
  const plan = planFor(arcs, rules);
  return plan ? tableBytes(plan.vertices.length, plan.grundy) : 0;
}

/** Why the tournament's winner or Grundy value will not be found, if that is so. */
export function obstacleOf(oracle: Oracle): string | undefined {
  const vertices = decidingVertices(oracle.core, oracle.arcs.all);
  const { moverWins, grundy } = oracle.standing(oracle.arcs.all);
  if (grundy !== undefined || vertices.length <= LIMITS.grundyVertices) return undefined;
  const size =
    vertices.length > sizeOf(oracle.core.top)
      ? `The top strong component, with one vertex to stand for the rest, has ${vertices.length} vertices`
      : `The top strong component has ${vertices.length} vertices`;
  return moverWins === undefined && vertices.length > LIMITS.winnerVertices
    ? `${size}, and no theorem settles it. The winner can be computed up to ${LIMITS.winnerVertices}; each further vertex doubles the time and memory.`
    : `${size}. Grundy values can be computed up to ${LIMITS.grundyVertices}.`;
}
