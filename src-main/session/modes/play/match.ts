import { seededRandom, type Random } from '../../../base/random';
import { chanceMove, opponentsFor, type Opponent } from '../../../core/opponents';
import { playersOf, type Move } from '../../../core/rules';
import { followAsFar, type TreeNode } from '../../../core/tree/node';
import { shownAtFirst, unfold } from '../../../core/tree/outline';
import type { Scene } from '../../../figures/tree/scene';
import type { Mode } from '../mode';
import type { Presenter } from '../presenter';
import { playPanel, turnsGame, type PlayPanel } from './panel';
import { FIRST_SETTINGS, type LargeGame, type MatchPlace, type MatchSettings } from './place';

const PLIES_DRAWN = 4;
/** A review goes back this far to show where the game turned. */
const PLIES_REVIEWED = 5;
/** Written rules may give the opponent one extra turn after another, for ever. */
const MOST_MOVES_RUNNING = 200;

/** Whether the solver has yet to give this node a value, and still may. */
function isAwaited({ solved: { analysis, status }, value }: TreeNode): boolean {
  return !value.payoffs && (status === 'pending' || (status === 'done' && analysis.canExtend === true));
}

const isOutOfReach = (node: TreeNode): boolean =>
  !node.isOver && node.mover !== 'chance' && node.reply === undefined && !isAwaited(node);

export interface LargeGamePanel {
  readonly kind: 'large-game';
  readonly game: LargeGame;
}

/** Play mode: one game against the solver, or against oneself. */
export class Match implements Mode<MatchPlace, undefined>, Presenter<PlayPanel | LargeGamePanel> {
  readonly presenter = this;
  settings: MatchSettings;
  selected: TreeNode;
  start: TreeNode;
  /** The furthest position played, which redo returns to. */
  tip: TreeNode;
  /** While there is one, it fills the window. */
  large?: LargeGame;
  wantsHint = false;
  wantsReview = false;
  private hasUserMoved: boolean;
  private readonly random: Random;

  constructor(
    top: TreeNode,
    { settings = FIRST_SETTINGS, start = [], reached = start, large }: MatchPlace,
    seed: number,
    /** The estimate that has been typed in Search. */
    private readonly estimate: () => string | undefined = () => undefined,
  ) {
    const root = top.withRepetitionDrawn(start.length);
    // An edit may have taken the user's player out of the game.
    const isGone = settings.side !== 'both' && !playersOf(root.rules).includes(settings.side);
    this.settings = isGone ? { ...settings, side: 1 } : settings;
    this.large = large;
    this.start = followAsFar(root, start);
    this.selected = this.tip = followAsFar(root, reached);
    this.hasUserMoved = this.undoTarget !== undefined;
    this.random = seededRandom(seed);
    this.letOpponentMove();
  }

  get place(): MatchPlace {
    return {
      settings: this.settings,
      start: this.start.line,
      reached: this.selected.line,
      large: this.large,
    };
  }

  /** Whether a best move is known, or on its way, at every position of this game so far. */
  get isInReach(): boolean {
    return !this.played.some(isOutOfReach);
  }

  get opponents(): Opponent[] {
    return opponentsFor(this.start.solved.game, this.isInReach);
  }

  get opponent(): Opponent {
    const { opponents } = this;
    return opponents.find(({ name }) => name === this.settings.opponent) ?? opponents[0];
  }

  get frame(): string {
    return `play ${this.selected.id}`;
  }

  get isReviewing(): boolean {
    return this.wantsReview || this.selected.isOver;
  }

  get hidesValues(): boolean {
    return !this.settings.showValues && !this.isReviewing;
  }

  get takesMoves(): boolean {
    return this.isUsersTurn(this.selected);
  }

  /** The positions since the start of this game. */
  get played(): TreeNode[] {
    return this.selected.path.slice(this.start.depth);
  }

  get isOpponentStopped(): boolean {
    const { selected } = this;
    if (!selected.rules.written || selected.depth - this.start.depth < MOST_MOVES_RUNNING) return false;
    return !this.played.slice(-MOST_MOVES_RUNNING - 1).some((node) => this.isUsersTurn(node));
  }

  get undoTarget(): TreeNode | undefined {
    return this.played.slice(0, -1).findLast((node) => this.isUsersTurn(node));
  }

  get redoTarget(): TreeNode | undefined {
    return this.tip.path
      .slice(this.selected.depth + 1)
      .find((node) => this.isUsersTurn(node) || node === this.tip);
  }

  rebase(top: TreeNode): boolean {
    const root = top.withRepetitionDrawn(this.start.depth);
    this.start = followAsFar(root, this.start.line);
    this.selected = followAsFar(root, this.selected.line);
    this.tip = followAsFar(root, this.tip.line);
    this.letOpponentMove();
    return true;
  }

  configure(settings: MatchSettings): void {
    // Until the user has moved, a new side or opponent gets to make the first move afresh.
    const isNew = settings.side !== this.settings.side || settings.opponent !== this.settings.opponent;
    if (isNew && !this.hasUserMoved) this.goTo((this.tip = this.start));
    this.settings = settings;
    this.letOpponentMove();
  }

  play(move: Move): void {
    this.hasUserMoved = true;
    this.goTo(this.selected.child(move));
    this.tip = this.selected;
    this.letOpponentMove();
  }

  /** A click on a move ahead plays it; one on an earlier turn of the user's goes back to it. */
  select(node: TreeNode): void {
    if (node.parent === this.selected) this.play(node.move);
    else if (this.isUsersTurn(node) && this.played.includes(node)) this.goTo(node);
  }

  goTo(node: TreeNode): void {
    this.selected = node;
    this.wantsHint = this.wantsReview = false;
  }

  scene(): Scene {
    const { selected } = this;
    const hasManyMoves = shownAtFirst(selected.moves.length) < selected.moves.length;
    const mistake = this.isReviewing
      ? this.played.slice(1).slice(-PLIES_REVIEWED).findLast(turnsGame)
      : undefined;
    const plies = Math.max(PLIES_DRAWN, mistake ? selected.depth - mistake.depth + 1 : 0);
    const line = this.played.slice(-plies - 1);
    const outline = unfold(line[0], (node) => {
      if (node === selected) return hasManyMoves ? {} : { moves: node.moves };
      const next = line.find(({ parent }) => parent === node);
      const better = node === mistake?.parent ? [node.advice ?? []].flat() : [];
      return next ? { moves: [next.move, ...better] } : {};
    });
    if (!this.hidesValues) return { outline, view: 'play', lit: mistake };
    return { outline, view: 'play', value: () => 'absent', veils: (node) => node.parent === selected };
  }

  panel(): PlayPanel | LargeGamePanel {
    return this.large ? { kind: 'large-game', game: this.large } : playPanel(this);
  }

  private isUsersTurn(node: TreeNode): boolean {
    return (
      !node.isOver &&
      node.mover !== 'chance' &&
      (this.settings.side === 'both' || this.settings.side === node.mover)
    );
  }

  /** The opponent and chance may each move several times running. */
  private letOpponentMove(): void {
    for (let node = this.selected; !node.isOver && !this.isUsersTurn(node); node = this.selected) {
      if (this.isOpponentStopped) return;
      // In a game that is solved piece by piece, a perfect opponent waits for this piece.
      if (node.mover !== 'chance' && this.opponent.needsValues && isAwaited(node)) return;
      const move =
        node.mover === 'chance'
          ? chanceMove(node, this.random)
          : this.opponent.choose(node, this.random, { ...this.settings, estimate: this.estimate() });
      this.goTo((this.tip = node.child(move)));
    }
  }
}
