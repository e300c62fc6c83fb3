import { OutOfReachError } from '../../../base/errors';
import type { Move } from '../../../core/rules';
import { bestPlay, followAsFar, lineId, type TreeNode } from '../../../core/tree/node';
import {
  flatten,
  MORE_MOVES,
  MOST_LEVELS,
  outlineOf,
  sameOutline,
  weighMoves,
  type Outline,
} from '../../../core/tree/outline';
import { Unfolding } from '../../../core/tree/unfolding';
import type { View } from '../../../core/tree/views';
import { readableDepth, WINDOW_ROOM } from '../../../figures/tree/readable';
import type { Scene } from '../../../figures/tree/scene';
import type { Note, ViewPlace } from '../../../study/study';
import type { Mode } from '../mode';
import { explorePanel, type ExplorePanel } from './panel';

const BEST_PLAY_PLIES = 300;

/** Explore mode: the user folds and unfolds the tree at will. */
export class Explorer implements Mode<ExplorePanel> {
  readonly hidesValues = false;
  readonly takesMoves = true;
  isSurvey = false;
  notesPage = 1;
  view: View;
  selected: TreeNode;
  focus: TreeNode;
  private chosenDepth: number | null;
  private fittingDepth?: number;
  /** Set while missing values leave the tree too large for the chosen depth. */
  private isDepthSuspended = false;
  private unfolding: Unfolding;
  private last?: { scene: Scene; notes: readonly Note[] };

  constructor(
    readonly root: TreeNode,
    place: ViewPlace,
    readonly notes: () => readonly Note[],
  ) {
    this.view = place.view;
    this.chosenDepth = place.depth;
    this.unfolding = new Unfolding(place.folds, place.trails);
    this.selected = this.focus = followAsFar(root, place.focus);
    this.select(followAsFar(root, place.selected));
  }

  get place(): ViewPlace {
    const { folds, trails } = this.unfolding;
    return {
      view: this.view,
      depth: this.chosenDepth,
      focus: this.focus.line,
      selected: this.selected.line,
      folds,
      trails,
    };
  }

  get depth(): number {
    const chosen = this.isDepthSuspended ? null : this.chosenDepth;
    return chosen ?? (this.fittingDepth ??= readableDepth(this.focus, this.view, WINDOW_ROOM));
  }

  get frame(): string {
    return `${this.view} ${this.focus.id} ${this.depth}`;
  }

  scene(): Scene {
    const outline = this.affordableOutline();
    const notes = this.notes();
    const { last, view } = this;
    // Handing back the same scene spares a layout when only the selection has moved.
    if (last?.notes === notes && last.scene.view === view && sameOutline(last.scene.outline, outline))
      return last.scene;
    const scene = { outline, view, notes: new Map(notes.map(({ line, text }) => [lineId(line), text])) };
    this.last = { scene, notes };
    return scene;
  }

  panel(): ExplorePanel {
    return explorePanel(this, this.notes());
  }

  select(node: TreeNode): void {
    this.selected = node;
    if (!node.isWithin(this.focus)) this.focusOn(this.root);
    if (node.depth - this.focus.depth >= MOST_LEVELS - 1)
      this.focusOn(node.path[node.depth - BEST_PLAY_PLIES]);
  }

  reveal(node: TreeNode): void {
    this.unfolding.reveal(node);
    this.select(node);
  }

  play(move: Move): void {
    if (this.shownBelow(this.selected) === 0) this.unfolding.set(this.selected, 'open');
    this.reveal(this.selected.child(move));
  }

  toggle(node: TreeNode): void {
    if (!node.isOver) this.unfolding.set(node, this.shownBelow(node) > 0 ? 0 : 'open');
    this.select(node);
  }

  showMore(node: TreeNode): void {
    this.unfolding.set(node, this.shownBelow(node) + MORE_MOVES);
  }

  followBestPlay(): void {
    this.reveal(bestPlay(this.selected, BEST_PLAY_PLIES));
  }

  setView(view: View): void {
    this.view = view;
    this.chosenDepth = null;
    this.fittingDepth = undefined;
    this.isSurvey = false;
  }

  /** Opens every node down to a depth and folds the rest, yielding its progress. Changes nothing if that is too much. */
  *setDepth(depth: number): Generator<number> {
    const unfolding = new Unfolding();
    yield* weighMoves(this.focus, this.view, unfolding.expansion(this.focus, depth));
    this.unfolding = unfolding;
    this.chosenDepth = depth;
    this.isSurvey = true;
    this.isDepthSuspended = false;
    this.selected = this.selected.path.at(this.focus.depth + depth) ?? this.selected;
  }

  focusOn(node: TreeNode): void {
    this.focus = node;
    this.setView(this.view);
  }

  /** Back to the whole tree, with the way to the subtree left open. */
  unfocus(): void {
    const selected = this.selected.path.at(MOST_LEVELS - 2) ?? this.selected;
    this.focusOn(this.root);
    this.reveal(selected);
  }

  private shownBelow(node: TreeNode): number {
    return flatten(this.scene().outline).find((outline) => outline.node === node)?.children.length ?? 0;
  }

  /** An edit can make what was unfolded far larger; the tree then opens afresh. */
  private affordableOutline(): Outline {
    const build = (): Outline =>
      outlineOf(this.focus, this.view, this.unfolding.expansion(this.focus, this.depth, this.selected));
    try {
      return build();
    } catch (error) {
      if (!(error instanceof OutOfReachError)) throw error;
      if (this.chosenDepth === null || this.isDepthSuspended) this.unfolding = new Unfolding();
      else if (this.focus.value.payoffs) this.chosenDepth = null;
      else this.isDepthSuspended = true;
      return this.affordableOutline();
    }
  }
}
