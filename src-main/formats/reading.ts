import type { GameSpec, RuleSet } from '../games/spec';

export const FORMATS = ['assignment', 'triangle', 'digraph6', 'matrix', 'arcs', 'dot', 'study'] as const;
export type Format = (typeof FORMATS)[number];

/** What the user has said about a file, by flag or in the preview. */
export interface ReadOptions {
  readonly format?: Format;
  readonly moves?: bigint;
  readonly start?: string;
  readonly rules?: RuleSet;
  /** Settles cells such as "1,500". */
  readonly decimalMark?: '.' | ',';
}

/** How a table, an arc list or a DOT file was understood. */
export interface TablePreview {
  readonly vertices: number;
  /** The first dozen names, and that corner of the matrix in plain ASCII, with '' on the diagonal. */
  readonly names: readonly string[];
  readonly cells: readonly (readonly string[])[];
  /** Short sentences: "Cells are separated by semicolons." */
  readonly findings: readonly string[];
}

/** Many tournaments, packed in shared memory. */
export interface Catalogue {
  readonly count: number;
  /** Tournament i is the upper triangle `bits[offsets[i]] … bits[offsets[i + 1] − 1]`, a byte a pair. */
  readonly offsets: Uint32Array;
  readonly bits: Uint8Array;
}

export type Reading =
  | { readonly kind: 'game'; readonly spec: GameSpec; readonly preview?: TablePreview }
  | { readonly kind: 'catalogue'; readonly catalogue: Catalogue }
  /** The file can be read once the option `lacks` is given. `message` names the cause, and no flag. */
  | {
      readonly kind: 'question';
      readonly lacks: 'moves' | 'format' | 'decimalMark';
      readonly message: string;
      readonly preview?: TablePreview;
    }
  /** One of Riposte's own JSON files, told apart by `"format": "riposte-study"` or `"riposte-certificate"`. */
  | { readonly kind: 'study'; readonly text: string }
  | { readonly kind: 'certificate' };
