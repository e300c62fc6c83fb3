import { access, constants } from 'node:fs/promises';
import { basename } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { InputError } from '../games/errors';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the folder is read-only',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
};

/** Puts a failure of the file system into words. */
export function fileError(verb: 'read' | 'written', path: string, error: unknown): InputError {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return new InputError(`${basename(path)} could not be ${verb}: ${CAUSES[code] ?? message}.`);
}

/** Writes beside the file and then renames, so that a failure leaves the old file whole. */
export async function writeWhole(path: string, data: string | Uint8Array): Promise<void> {
  try {
    // Renaming would replace even a file that its owner has made read-only.
    await access(path, constants.W_OK).catch((error: unknown) => {
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    });
    await writeFileAtomic(path, typeof data === 'string' ? data : Buffer.from(data));
  } catch (error) {
    throw fileError('written', path, error);
  }
}
