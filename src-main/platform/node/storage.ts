import { existsSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Storage } from '../../session/platform';

/** Keeps each entry as a file of that name. */
export function storageIn(folder: string): Storage {
  const pathOf = (name: string): string => join(folder, name);
  const has = (name: string): boolean => existsSync(pathOf(name));
  return {
    pathOf,
    has,
    read: (name) => (has(name) ? readFileSync(pathOf(name), 'utf8') : undefined),
    write: (name, text) => writeFileSync(pathOf(name), text),
    rename: (name, newName) => renameSync(pathOf(name), pathOf(newName)),
    remove: (name) => rmSync(pathOf(name), { force: true }),
  };
}
