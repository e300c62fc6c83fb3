import { extname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { fileProblem } from '../formats/file-problem';
import { InputError } from '../games/errors';
import { listed } from '../games/text';
import type { Arguments } from './command';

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

/** The file appears whole, or is left as it was. */
export async function writeResult(path: string, content: string | Uint8Array): Promise<void> {
  try {
    await writeFileAtomic(path, Buffer.from(content));
  } catch (error) {
    throw fileProblem(error, 'write', path);
  }
}
