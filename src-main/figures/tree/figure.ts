import type { Point } from '../../core/picture';
import type { Mover } from '../../core/rules';
import type { Result } from '../../core/value';

/** A positioned tree. The window and every exported picture draw this, so they cannot disagree. */
export interface Figure {
  readonly width: number;
  readonly height: number;
  readonly levels: readonly Level[];
  /** Parents before children, left to right. */
  readonly nodes: readonly FigureNode[];
  readonly legend: string;
  /** The text behind the numbered markers. */
  readonly notes: readonly string[];
}

/** The band between two rows of nodes. */
export interface Level extends Caption {
  readonly top: number;
  readonly bottom: number;
}

export interface Caption {
  /** Absent where the level holds moves of more than one. */
  readonly player?: Mover;
  readonly quantifier?: '∀' | '∃';
  readonly text: string;
}

/** Text in a box centred on (x, y). Empty text is a blank to fill in. */
export interface Label extends Point {
  readonly text: string;
  readonly width: number;
  readonly height: number;
  readonly size: number;
}

export type TagKind = 'folded' | 'open' | 'current' | 'closed';

export interface FigureNode extends Label {
  readonly id: string;
  /** Index in `nodes`, or −1 for the root. */
  readonly parent: number;
  readonly level: number;
  /** Who is to move; or the game is over; or this stands for the moves left out. */
  readonly role: Mover | 'end' | 'more';
  /** Equal for nodes that are the same position. */
  readonly position: string;
  readonly fold?: 'open' | 'folded';
  readonly badge?: Label & { readonly result?: Result };
  readonly tag?: Label & { readonly kind: TagKind };
  readonly note?: Label;
  readonly edge?: FigureEdge;
}

export interface FigureEdge {
  /** From the foot of the parent to the top of the child. */
  readonly points: readonly Point[];
  readonly player: Mover;
  readonly kind: 'plain' | 'optimal' | 'mistake' | 'more';
  readonly label?: Label;
  readonly cost?: Label;
}
