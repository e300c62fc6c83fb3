import { InputError } from '../games/errors';

const CAUSES: Partial<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  ENOTDIR: 'there is no such folder',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
  EPERM: 'permission is denied',
  EROFS: 'the disk is read-only',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  ENAMETOOLONG: 'the name is too long',
};

/** Puts a failure of the file system into the user's words. Any other error is returned as it is. */
export function fileProblem(error: unknown, verb: 'read' | 'write', path: string): Error {
  const { code, syscall } = error as NodeJS.ErrnoException;
  if (!code || !syscall) return error as Error;
  return new InputError(`Cannot ${verb} ${path}: ${CAUSES[code] ?? code}.`);
}
