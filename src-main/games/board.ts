import type { Move, Player } from '../core/game';

/** What the board shows of one position. Names are ready to display. */
export type Board = TokenBoard | ThronesBoard | SumBoard;

export interface TokenBoard {
  readonly kind: 'token';
  readonly names: readonly string[];
  /** The move to each vertex, where there is one. */
  readonly moves: readonly (Move | null)[];
  readonly token: number;
  /** The last moves of the line, oldest first. */
  readonly path: readonly { from: number; to: number; player: Player; reward: string }[];
  readonly scores: readonly [string, string];
}

interface ThronesVertex {
  readonly name: string;
  readonly deleted: boolean;
  readonly king: boolean;
  readonly score: number;
  readonly heirs: readonly number[];
  /** The move that deletes it, where the rules allow that. */
  readonly move: Move | null;
  /** Empty for a king. */
  readonly unreached: readonly number[];
  /** How it reaches each vertex: itself for one step, the middle vertex for two, −1 for not at all. */
  readonly via: readonly number[];
}

export interface ThronesBoard {
  readonly kind: 'thrones';
  readonly vertices: readonly ThronesVertex[];
  /** A row of 0s and 1s for each vertex. */
  readonly beats: readonly string[];
}

interface SumPart {
  readonly name: string;
  readonly grundy: number | null;
  readonly tournament?: ThronesBoard;
  /** `moves[k]` leaves k counters. */
  readonly heap?: { readonly size: number; readonly moves: readonly Move[] };
}

export interface SumBoard {
  readonly kind: 'sum';
  readonly parts: readonly SumPart[];
  readonly xor: number | null;
}
