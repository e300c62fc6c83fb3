// How a game declares the files that it reads and writes.
import type { Arguments } from '../base/arguments';
import type { Work } from '../base/work';
import type { Graph } from '../formats/graph';
import type { ReadOptions, TablePreview } from '../formats/reading';
import type { GameWriter } from '../formats/write';
import type { Catalogue, GameSpec } from './spec';

export type Reading =
  | { readonly kind: 'game'; readonly spec: GameSpec; readonly preview?: TablePreview }
  | { readonly kind: 'catalogue'; readonly catalogue: Catalogue }
  /** The file can be read once the option `lacks` is given. `message` names the cause, and no flag. */
  | {
      readonly kind: 'question';
      readonly lacks: 'moves' | 'format' | 'decimal';
      readonly message: string;
      readonly preview?: TablePreview;
    }
  /** One of Riposte's own JSON files, told apart by `"format": "riposte-study"` or `"riposte-certificate"`. */
  | { readonly kind: 'study'; readonly text: string }
  | { readonly kind: 'certificate' };

export interface Reader {
  read(text: string, options: ReadOptions, work: Work): Promise<Reading> | Reading;
  /** Throws if no file of the format starts like this. */
  checkHead?(head: string): void;
  /** For a format with a game a line, which can be streamed. Undefined for a blank line or a comment. */
  gameOnLine?(text: string, line: number): GameSpec | undefined;
}

export interface GameFormats<Spec> {
  /** The game's own formats, by the name that `--format` takes. */
  readonly readers?: Readonly<Record<string, Reader>>;
  /** Names the format of a file from its first lines, if the game knows it. */
  detect?(lines: readonly string[]): string | undefined;
  /** Whether a file's first bytes leave no doubt that it has a game a line. */
  isPlainlyStream?(start: string): boolean;
  /** A fast way to read a large file, which gives up on anything unusual. */
  scan?(bytes: Uint8Array, format: string, options: ReadOptions): Spec | undefined;
  /** Takes a matrix, an arc list or a DOT file as this game, or leaves it to the next. */
  fromGraph?(graph: Graph, options: ReadOptions, work: Work): Reading | undefined;
  readonly catalogue?: {
    gameAt(catalogue: Catalogue, index: number): Spec;
    sizeAt(catalogue: Catalogue, index: number): string;
  };
  writers?(spec: Spec): GameWriter[];
  /** The game for `riposte generate`. */
  random?(args: Arguments, seed: number): Spec;
}

export const NO_GAMES = 'The file holds no game.';

/** What `detect` gives for lines that fit two formats, followed by a message for the user. */
export const AMBIGUOUS = 'ambiguous: ';
