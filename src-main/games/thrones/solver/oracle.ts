import type { Standing } from '../../../core/value';
import type { Arcs } from '../arcs';
import type { RuleSet } from '../spec';
import { without, type VertexSet } from '../vertex-set';
import { coreOf, coreSubset, type Core } from './core';
import { solveSmall } from './solve';
import { grundyAt, moverLoses, type ThronesTable } from './subset-table';

/** A core this small is solved on the spot, in about a millisecond. */
const INSTANT_VERTICES = 16;
const REMEMBERED = 20_000;

function lookUp(table: ThronesTable, core: Core, left: VertexSet): Standing {
  const subset = coreSubset(core, left);
  // Where the table had no room for the spare vertex, it still knows whether passing wins.
  const unpassed = subset - 2 ** table.vertices;
  if (unpassed >= 0) return moverLoses(table, unpassed) ? { moverWins: true } : {};
  return { moverWins: !moverLoses(table, subset), grundy: grundyAt(table, subset) };
}

/** Answers for any position of one tournament: from its table if it has one, else from what theory settles. */
export class Oracle {
  readonly core: Core;
  private readonly settled = new Map<VertexSet, Standing>();

  constructor(
    readonly arcs: Arcs,
    readonly rules: RuleSet,
    private readonly table?: ThronesTable,
  ) {
    this.core = coreOf(arcs, arcs.all, rules);
  }

  standing(left: VertexSet): Standing {
    const tabled = this.table && lookUp(this.table, this.core, left);
    if (tabled?.grundy !== undefined) return tabled;
    if (this.settled.size > REMEMBERED) this.settled.clear();
    const settled = this.settled.get(left) ?? this.settle(left);
    this.settled.set(left, settled);
    return settled.grundy === undefined && tabled?.moverWins !== undefined ? tabled : settled;
  }

  private settle(left: VertexSet): Standing {
    const { arcs, rules } = this;
    if (arcs.source(left) !== undefined) return { moverWins: false, grundy: 0 };
    const core = coreOf(arcs, left, rules);
    if (core.vertices.length <= INSTANT_VERTICES) {
      return lookUp(solveSmall(arcs.masks(core.vertices), rules), core, left);
    }
    if (arcs.nearSources(left).length > 0) return { moverWins: true };
    return left === arcs.all && !this.table ? this.lookAhead(left) : {};
  }

  /** Worth its cost at the start only: the theorems may settle the options of a position that they miss. */
  private lookAhead(left: VertexSet): Standing {
    const options = this.arcs
      .deletable(left, this.rules)
      .map((x) => this.standing(without(left, x)).moverWins);
    if (options.includes(false)) return { moverWins: true };
    return options.includes(undefined) ? {} : { moverWins: false, grundy: 0 };
  }
}
