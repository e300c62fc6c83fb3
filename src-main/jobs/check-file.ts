import { InputError } from '../base/errors';
import type { FileWork } from '../base/work';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../formats/limits';
import { textOf } from '../formats/text';
import { checkCertificate } from '../games/registry';

export async function checkFile(
  { path }: { readonly path: string },
  work: FileWork,
): Promise<ReturnType<typeof checkCertificate>> {
  if ((await work.files.sizeOf(path)) > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
  return checkCertificate(await textOf(await work.files.read(path)), work);
}
