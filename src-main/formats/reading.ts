/** What the user has said about a game or its file, by flag or in the window: names and values as typed. */
export type Settings = Readonly<Partial<Record<string, string>>>;

export interface ReadOptions extends Settings {
  readonly format?: string;
  /** Settles cells such as "1,500". */
  readonly decimal?: 'point' | 'comma';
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
