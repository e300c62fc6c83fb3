import { readFile, stat } from 'node:fs/promises';
import { InputError } from '../base/errors';
import { fileError } from '../base/file-error';
import type { Work } from '../base/work';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../formats/limits';
import { textOf } from '../formats/text';
import { checkCertificate } from '../games/registry';

export async function checkFile(
  { path }: { readonly path: string },
  work: Work,
): Promise<ReturnType<typeof checkCertificate>> {
  try {
    if ((await stat(path)).size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    return checkCertificate(await textOf(await readFile(path)), work);
  } catch (error) {
    throw fileError('read', path, error);
  }
}
