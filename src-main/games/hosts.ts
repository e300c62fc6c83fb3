// What the window and the command line offer to a game's own commands.
import type { Arguments, Flags } from '../base/flags';
import { InputError } from '../base/errors';
import type { Work } from '../base/work';
import type { Line } from '../core/rules';
import type { Value } from '../core/value';
import type { Catalogue, Edit, GameSpec, NumberedGame } from './spec';

/** What a game's commands can see and do in the window. */
export interface GameContext<Spec = GameSpec> {
  readonly spec: Spec;
  /** The start's value, and the position on show. */
  readonly value: Value;
  readonly position: unknown;
  readonly line: Line;
  readonly catalogue?: Catalogue;
  /** Edits in a row with the same `group` undo as one. It is refused while the game's text is unfinished. */
  edit(edit: Edit, group?: string): void;
  /** Takes back a group's edits, if they are the latest. */
  abandon(group: string): void;
  /** Opens another game, with a line of it selected. False if the user would rather stay. */
  open(title: string, spec: GameSpec, line: Line): Promise<boolean>;
  runJob(stage: string, name: string, input: unknown, signal?: AbortSignal): Promise<unknown>;
  exportText(
    name: string,
    file: { label: string; extension: string },
    text: () => Promise<string>,
  ): Promise<void>;
  copyText(text: string): Promise<void>;
  readClipboard(): Promise<string>;
  /** The line to a node of the tree on show, if it is still there. */
  lineTo(id: string): Line | undefined;
}

/** The context of a command that makes sense for one kind of game alone. */
export function contextFor<Spec extends GameSpec>(
  kind: Spec['kind'],
  context: GameContext,
): GameContext<Spec> {
  if (context.spec.kind !== kind) throw new InputError('The open game has no such setting.');
  return context as GameContext<Spec>;
}

/** What a subcommand can do on the command line. */
export interface Terminal {
  readonly work: Work;
  print(line: string): void;
  /** A line on standard error, which may be about a line of the input. */
  complain(message: string, line?: number): void;
  /** Warns of each of these flags that was given. `where` completes "does not apply": "with --json". */
  warnIgnored(args: Arguments, names: readonly string[], where: string): void;
  /** The bytes of a file, or of standard input for "-" or no path. */
  chunksOf(path?: string): Generator<Uint8Array, undefined>;
  readText(path?: string): Promise<string>;
  /** The absolute path that an argument names. */
  pathOfArgument(argument: string): string;
  readGames(args: Arguments, chunks: Generator<Uint8Array, undefined>): Promise<Iterable<NumberedGame>>;
}

export interface Subcommand<Declared extends Flags = Flags> {
  readonly summary: string;
  /** What follows the command's name: "[FILE] -o OUT". */
  readonly usage: string;
  /** Ends the help. */
  readonly details?: string;
  /** The most operands that it takes. */
  readonly operands: number;
  readonly options: Declared;
  /** Gives the exit status. `InputError` ends with status 2, `OutOfReachError` with 3, a bug with 70. */
  run(args: Arguments<Declared>, terminal: Terminal): Promise<number> | number;
}
