import { lettered } from '../../base/words';
import type { Mover } from '../../core/rules';
import type { TreeNode } from '../../core/tree/node';
import type { Outline } from '../../core/tree/outline';
import type { View } from '../../core/tree/views';
import type { Annotation } from './annotation';
import type { EdgeText, TagKind } from './figure';

export interface Mark {
  readonly letter: string;
  /** Such as “page 2”. */
  readonly place?: string;
}

const Q = 16;

/** Marks run from A. Where the game has lettered parts they run from Q, so as not to look like more of those. */
export const markLetter = ({ wording: { lettersTaken = 0 } }: TreeNode, index: number): string =>
  lettered(index + (lettersTaken > 0 ? Math.max(Q, lettersTaken) : 0));

/** What an algorithm, or a learner, has made of one node. */
export interface NodeWork {
  /** Empty while there is none. */
  readonly value: string;
  /** α and β. */
  readonly window?: readonly [string, string];
  readonly isLeaf: boolean;
  /** The solver's value, to stand beside the search's. */
  readonly exact?: string;
  /** The moves from the root, where the edge to here stands for them all. */
  readonly via?: string;
  readonly tag?: string;
  readonly isFaint: boolean;
  readonly edge: EdgeText<unknown>['kind'];
}

/** A search under way, whose findings stand in place of the solver's. */
export interface Working {
  at(node: TreeNode): NodeWork;
  /** What a level's player is called: "MAX". */
  role(mover: Mover): string;
  /** The longest number to leave room for, and whether α and β need room too. */
  readonly widest: string;
  readonly hasWindows: boolean;
}

/** What to draw: an outline, and what to say or withhold about its nodes. */
export interface Scene {
  readonly outline: Outline;
  /** 'play' is a game in progress, which claims nothing about the moves that it shows. */
  readonly view: View | 'play';
  /** The cap that cut the outline short, if one did: "50,000 nodes". */
  readonly cap?: string;
  /** Every value is shown by default. A blank keeps its place. */
  readonly value?: (node: TreeNode) => 'shown' | 'blank' | 'absent';
  readonly working?: Working;
  /** Replaces the text of the badges. */
  readonly badge?: (node: TreeNode) => string;
  /** Whether no move is marked as optimal or as a mistake. */
  readonly isUnjudged?: boolean;
  /** Shows a node by its label alone, with no sign of whether the game ends there. */
  readonly veils?: (node: TreeNode) => boolean;
  /** No node says whether the game ends there, or how much play lies below it. */
  readonly hidesEnds?: boolean;
  /** The line to this node is drawn bold. */
  readonly lit?: TreeNode;
  /** Replaces the judgement of the move that leads to a node. */
  readonly edge?: (node: TreeNode) => EdgeText<unknown>['kind'];
  /** Which subgames have a frame, whatever the look says. */
  readonly isFramed?: (node: TreeNode) => boolean;
  /** An answer as long as any, which sets the size of every blank. */
  readonly blank?: string;
  /** Replaces the name of the view, and the result, under the title. */
  readonly subtitle?: string;
  /** In a tree that is split over pages: the letters that join it up, and where each lettered node is. */
  readonly marks?: ReadonlyMap<TreeNode, Mark>;
  /** Replaces the count under a node that shows no children. */
  readonly tag?: (node: TreeNode) => { text: string; kind: TagKind } | undefined;
  /** Replaces the game's own account of what a badge means. */
  readonly legend?: string;
  /** Node id → what the author has added there. */
  readonly annotations?: ReadonlyMap<string, Annotation>;
  /** Node id → the user's note. */
  readonly notes?: ReadonlyMap<string, string>;
  /** Node id → its note's number, where that is not counted from the top of this outline. */
  readonly noteNumbers?: ReadonlyMap<string, number>;
}

export function valueShown({ badge, value }: Scene, node: TreeNode): 'shown' | 'blank' | 'absent' {
  if (node.hasHiddenMoves && !badge) return 'absent';
  return value?.(node) ?? 'shown';
}
