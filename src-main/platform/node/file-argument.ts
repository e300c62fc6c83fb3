import { resolve } from 'node:path';
import { fileURLToPath } from 'node:url';

/** The absolute path that an argument names. Desktop entries pass a `file://` address in place of a path. */
export function pathOfArgument(argument: string): string {
  try {
    return fileURLToPath(argument);
  } catch {
    return resolve(argument);
  }
}
