import { algorithmFor, algorithmOf } from '../../../core/search/algorithms/all';
import type { Entries, Entry } from '../../../core/search/entry';
import { firstDiscrepancy, type Discrepancy } from '../../../core/search/marking';
import { countLeaves, outcomeOf, quickOutcomeOf, Run } from '../../../core/search/run';
import { Searcher } from '../../../core/search/searcher';
import type { SearchStep, Visit } from '../../../core/search/steps';
import { followAsFar, type TreeNode } from '../../../core/tree/node';
import { flatten, type Outline } from '../../../core/tree/outline';
import {
  entriesScene,
  MOVES_NEARBY,
  nodesOfStep,
  stepScene,
  WHOLE_IN_WINDOW,
  wholeTree,
} from '../../../figures/search/scene';
import type { Scene } from '../../../figures/tree/scene';
import type { Mode } from '../mode';
import type { Presenter } from '../presenter';
import { searchPanel, type SearchPanel } from './panel';
import type { SearchPlace, SearchWork } from './place';

/** A run that takes fewer rounds than this is made at once, so that the slider has its whole length. */
const QUICK = 150;
const MOST_EXERCISE_NODES = 130;
const NO_ENTRIES: Entries = {};

export const exerciseTree = (root: TreeNode): Outline | undefined => wholeTree(root, MOST_EXERCISE_NODES);

/** Search mode: the user watches an algorithm work through the tree, or does its work. */
export class Search implements Mode<SearchPlace, SearchWork>, Presenter<SearchPanel> {
  readonly presenter = this;
  readonly hidesValues = true;
  readonly takesMoves = false;
  readonly searcher: Searcher;
  readonly run: Run;
  root: TreeNode;
  step: SearchStep;
  /** How many leaves the whole tree has, once they have been counted. */
  leaves?: string;
  /** In an exercise: how the last check went, and the node that the learner is at. */
  marked?: { readonly discrepancy?: Discrepancy };
  private pointed: TreeNode;
  private breadth = MOVES_NEARBY;
  private whole?: Outline;
  private last?: { key: unknown; breadth: number; scene: Scene & { visits?: ReadonlyMap<TreeNode, Visit> } };

  constructor(
    start: TreeNode,
    private readonly wanted: SearchPlace,
    public work: SearchWork,
  ) {
    const root = start.withRepetitionDrawn();
    this.root = root;
    const algorithm = algorithmFor(root.rules, wanted.algorithm);
    const canOrder =
      algorithmOf(algorithm).options.includes('order') && (wanted.order !== 'best' || root.value.payoffs);
    this.searcher = new Searcher(root.solved, {
      algorithm,
      ties: wanted.ties,
      order: canOrder ? wanted.order : 'given',
    });
    this.run = new Run(this.searcher);
    this.whole = exerciseTree(root);
    // Every step lists a node's moves, so a wide game has time for fewer.
    const patience = QUICK / Math.ceil((root.moves.length + 1) / 12);
    const soon = root.rules.written ? quickOutcomeOf : outcomeOf;
    if (!root.rules.shape || root.rules.shape(root.position).plies < 30n)
      soon(this.run.seek(Infinity), patience);
    this.leaves = soon(countLeaves(root), 3 * patience);
    this.step = soon(this.run.seek(wanted.step), patience) ?? this.searcher.first;
    this.pointed = wanted.pointed ? followAsFar(root, wanted.pointed) : this.nextToWrite;
  }

  get place(): SearchPlace {
    return { ...this.wanted, step: this.step.index, pointed: this.entries && this.pointed.line };
  }

  /** The learner's working, in an exercise. */
  get entries(): Entries | undefined {
    if (!this.wanted.isExercise || this.exerciseObstacle) return undefined;
    return this.work[this.searcher.settings.algorithm] ?? NO_ENTRIES;
  }

  get selected(): TreeNode {
    return this.entries ? this.pointed : (nodesOfStep(this.root, this.step).at(-1) ?? this.root);
  }

  get frame(): string {
    return `search ${this.searcher.algorithm.fields.length} ${this.entries !== undefined}`;
  }

  get exerciseObstacle(): string | undefined {
    return this.whole && !this.root.isOver
      ? undefined
      : `An exercise needs a tree of 2 to ${MOST_EXERCISE_NODES} nodes.`;
  }

  private get nextToWrite(): TreeNode {
    const { root, searcher, entries } = this;
    return (entries && firstDiscrepancy(root, searcher, entries)?.node) ?? root;
  }

  /** The order "best first" was waiting for the solution, and starts again. So does a game that turns out to repeat. */
  rebase(start: TreeNode): boolean {
    if (start.rules.canRepeat !== this.root.rules.canRepeat) return false;
    const root = start.withRepetitionDrawn();
    this.root = root;
    this.whole = exerciseTree(root);
    this.last = undefined;
    this.pointed = followAsFar(root, this.pointed.line);
    return this.wanted.order !== 'best';
  }

  scene(): Scene {
    const { root, whole, entries, step, searcher, breadth } = this;
    const key = entries ?? step;
    if (this.last?.key === key && this.last.breadth === breadth) return this.last.scene;
    const small = whole && flatten(whole).length <= WHOLE_IN_WINDOW ? whole : undefined;
    const scene =
      entries && whole
        ? entriesScene(whole, searcher, entries)
        : stepScene(root, step, searcher, small, breadth);
    return (this.last = { key, breadth, scene }).scene;
  }

  panel(): SearchPanel {
    return searchPanel(this);
  }

  /** Yields its progress, since the step may be far off. */
  *goTo(index: number): Generator<number> {
    this.step = yield* this.run.seek(index, this.step);
    if (index === Infinity) this.leaves ??= yield* countLeaves(this.root);
  }

  /** A click on a node goes to the last step about it, or to the cut that spared it. */
  select(node: TreeNode): void {
    this.pointed = node;
    if (this.entries) return;
    const visits =
      this.whole && this.run.last
        ? stepScene(this.root, this.run.last, this.searcher, this.whole).visits
        : this.last?.scene.visits;
    const visit = node.path
      .reverse()
      .map((each) => visits?.get(each))
      .find(Boolean);
    if (visit) this.step = outcomeOf(this.run.seek(visit.at)) ?? this.step;
  }

  /** In an exercise, a second click strikes a move out. */
  toggle(node: TreeNode): void {
    this.select(node);
    if (this.entries && this.searcher.algorithm.cuts && node.parent)
      this.enter({ isCut: !this.entries[node.id]?.isCut });
  }

  showMore(): void {
    this.breadth += MOVES_NEARBY;
  }

  play(): void {
    throw new Error('A search takes no moves.');
  }

  enter(change: Entry, id = this.pointed.id): void {
    if (!this.entries) return;
    const { algorithm } = this.searcher.settings;
    const entries = { ...this.work[algorithm], [id]: { ...this.entries[id], ...change } };
    this.work = { ...this.work, [algorithm]: entries };
    this.marked = undefined;
  }

  clear(): void {
    const { [this.searcher.settings.algorithm]: cleared, ...others } = this.work;
    this.work = others;
    this.marked = undefined;
    this.pointed = this.nextToWrite;
  }

  check(): void {
    this.marked = {
      discrepancy: firstDiscrepancy(this.root, this.searcher, this.entries ?? {}, this.pointed),
    };
    this.pointed = this.marked.discrepancy?.node ?? this.root;
  }
}
