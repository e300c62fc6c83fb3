import { InputError } from '../base/errors';
import type { FileWork, Work } from '../base/work';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../formats/limits';
import { textOf } from '../formats/text';
import {
  checkCertificate,
  EVERY_SIZE,
  parseCertificate,
  sizeChecker,
  type CheckedCertificate,
} from '../games/registry';

/** A certificate of either kind. */
export async function checkText(text: string, work: Work): Promise<CheckedCertificate> {
  const json = parseCertificate(text);
  if (json.method !== EVERY_SIZE) return checkCertificate(json, work);
  return (await sizeChecker()).checkSizeCertificate(json, work);
}

export async function checkFile(
  { path }: { readonly path: string },
  work: FileWork,
): Promise<CheckedCertificate> {
  if ((await work.files.sizeOf(path)) > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
  return checkText(await textOf(await work.files.read(path)), work);
}
