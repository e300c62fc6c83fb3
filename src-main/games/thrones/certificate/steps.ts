import { OutOfReachError } from '../../../base/errors';
import { Arcs } from '../arcs';
import { coreOf } from '../solver/core';
import { Oracle } from '../solver/oracle';
import { solveSmall } from '../solver/solve';
import type { ThronesTable } from '../solver/subset-table';
import type { RuleSet, Tournament } from '../spec';
import { members, setOf, sizeOf, without, type VertexSet } from '../vertex-set';
import type { GrundyStep } from './schema';
import { TabledSteps } from './tabled-steps';

/** Positions this small are proved from the rules alone, with no theorem. */
const SMALL_VERTICES = 16;

/** Proves one tournament, by theorems until a position is small enough to have a table. */
export class ThronesSteps {
  private readonly arcs: Arcs;
  private readonly oracle: Oracle;
  private readonly proved = new Set<VertexSet>();

  /** `exact` asks for the Grundy value, where the winner would otherwise do. */
  constructor(
    tournament: Tournament,
    private readonly rules: RuleSet,
    private readonly table: ThronesTable | undefined,
    private readonly exact: boolean,
  ) {
    this.arcs = new Arcs(tournament);
    this.oracle = new Oracle(this.arcs, rules, table);
  }

  *prove(left = this.arcs.all): Generator<GrundyStep> {
    const { arcs, rules, exact } = this;
    if (arcs.source(left) !== undefined || this.proved.has(left)) return;
    this.proved.add(left);
    if (sizeOf(left) <= SMALL_VERTICES) {
      const vertices = members(left);
      const beats = arcs.masks(vertices);
      return yield* new TabledSteps({ vertices, beats, rules, table: solveSmall(beats, rules) }).prove(
        vertices.length,
        exact,
      );
    }
    const nearSource = exact ? undefined : arcs.nearSources(left).at(0);
    if (nearSource)
      return yield { kind: 'score-n-2', left: left.toString(16), vertex: nearSource.vertex + 1 };

    const { top, vertices, hasSpare } = coreOf(arcs, left, rules);
    const like = hasSpare && sizeOf(left & ~top) % 2 === 1 ? setOf(vertices) : top;
    if (like !== left) {
      yield* this.prove(like);
      return yield {
        kind: 'top-component',
        left: left.toString(16),
        top: top.toString(16),
        like: like.toString(16),
      };
    }
    if (!this.table) return yield* this.proveByOptions(left);
    const core = this.oracle.core.vertices.slice(0, this.table.vertices);
    yield* new TabledSteps({ vertices: core, beats: arcs.masks(core), rules, table: this.table }).prove(
      sizeOf(left),
      exact,
    );
  }

  /** For a position too large for a table, whose options the theorems settle. */
  private *proveByOptions(left: VertexSet): Generator<GrundyStep> {
    const move = this.winningMove(left);
    if (move !== undefined) {
      yield* this.prove(without(left, move));
      return yield { kind: 'winning-move', left: left.toString(16), move: move + 1 };
    }
    const replies: number[] = [];
    for (const x of this.arcs.deletable(left, this.rules)) {
      const reply = this.winningMove(without(left, x));
      if (reply === undefined) throw new OutOfReachError('No theorem settles this tournament.');
      yield* this.prove(without(without(left, x), reply));
      replies.push(reply + 1);
    }
    yield { left: left.toString(16), grundy: 0, replies };
  }

  private winningMove(left: VertexSet): number | undefined {
    return (
      this.arcs.nearSources(left).at(0)?.conqueror ??
      this.arcs
        .deletable(left, this.rules)
        .find((x) => this.oracle.standing(without(left, x)).moverWins === false)
    );
  }
}
