import { basename } from 'node:path';
import { InputError } from '../../base/errors';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'it would be larger than the system allows',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the folder is read-only',
  EISDIR: 'it is a folder',
  ENOTDIR: 'part of its path is not a folder',
};

/** Puts a failure of the file system into words. Any other error is returned as it is. */
export function fileError(verb: 'read' | 'written', path: string, error: unknown): Error {
  const { code, message } = error as NodeJS.ErrnoException;
  if (!code) return error as Error;
  return new InputError(`${basename(path)} could not be ${verb}: ${CAUSES[code] ?? message}.`);
}
