// A figure travels to the window as the branches that the one before did not have.

import type { Branch, Figure } from './figure';

type SentBranch = Omit<Branch, 'children'> & { readonly children: readonly number[] };

export interface FigureChange extends Omit<Figure, 'root'> {
  readonly root: number;
  /** Children before their parents. */
  readonly fresh: readonly SentBranch[];
}

function branchesOf(figure: Figure | undefined): Map<number, Branch> {
  const all = figure ? [figure.root] : [];
  for (const branch of all) all.push(...branch.children);
  return new Map(all.map((branch) => [branch.serial, branch]));
}

export function changeBetween(before: Figure | undefined, after: Figure): FigureChange {
  const known = branchesOf(before);
  const fresh = known.has(after.root.serial) ? [] : [after.root];
  for (const branch of fresh) fresh.push(...branch.children.filter(({ serial }) => !known.has(serial)));
  return {
    ...after,
    root: after.root.serial,
    fresh: fresh
      .reverse()
      .map((branch) => ({ ...branch, children: branch.children.map(({ serial }) => serial) })),
  };
}

export function withChange(before: Figure | undefined, { fresh, root, ...rest }: FigureChange): Figure {
  const known = branchesOf(before);
  const find = (serial: number): Branch => known.get(serial) as Branch;
  for (const branch of fresh) known.set(branch.serial, { ...branch, children: branch.children.map(find) });
  return { ...rest, root: find(root) };
}
