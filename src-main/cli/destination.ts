import { basename, extname } from 'node:path';
import type { Arguments } from '../base/arguments';
import { InputError } from '../base/errors';
import { listed } from '../base/words';
import { allKinds } from '../games/registry';

/** The path given with -o, and which of `endings` it has. */
export function destinationOf<Ending extends string>(
  args: Arguments,
  endings: readonly Ending[],
): { path: string; ending: Ending } {
  const path = args.text('output');
  const ending = endings.find((candidate) => `.${candidate}` === extname(path ?? '').toLowerCase());
  if (path && ending) return { path, ending };
  const known = listed(
    endings.map((candidate) => `.${candidate}`),
    endings.length,
  );
  throw new InputError(
    `${path ? `The ending of ${path} names no format` : 'Name the file to write with -o'}. The endings are ${known}.`,
  );
}

/** The heading of a picture or a handout. */
export function titleOf(args: Arguments): string {
  const path = args.operands.at(0) ?? '-';
  return (
    args.text('title') ??
    (path === '-'
      ? (allKinds().find(({ id }) => id === args.text('game')?.split(':')[0])?.title ?? 'Game')
      : basename(path, extname(path)))
  );
}
