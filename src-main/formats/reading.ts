import { InputError } from '../base/errors';

/** What the user has said about a game or its file, by flag or in the window: names and values as typed. */
export type Settings = Readonly<Partial<Record<string, string>>>;

export const CODE_PAGES = ['windows-1252', 'windows-1250', 'windows-1251'] as const;

export const SEPARATORS = { tab: '\t', semicolon: ';', bar: '|', comma: ',', space: ' ' } as const;

export interface ReadOptions extends Settings {
  /** Settles cells such as "1,500". */
  readonly decimal?: 'point' | 'comma';
  readonly separator?: keyof typeof SEPARATORS;
  /** Whether the row or the column of a cell is where its arc starts. */
  readonly 'arcs-from'?: 'rows' | 'columns';
  /** Who starts in a tree. */
  readonly first?: '1' | '2';
  /** Whether a lone name at the top of a tree is the root's, or that of the root's only move. */
  readonly 'top-line'?: 'root' | 'move';
}

/** The file can be read once the option `lacks` is given. The message names the cause, and no flag. */
export class Undecided extends InputError {
  constructor(
    message: string,
    readonly lacks:
      'moves' | 'format' | 'decimal' | 'separator' | 'block' | 'columns' | 'branching' | 'payoff' | 'cycles',
  ) {
    super(message);
  }
}
