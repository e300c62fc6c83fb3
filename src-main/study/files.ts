import { randomUUID } from 'node:crypto';
import { access, chmod, constants, realpath, rename, rm, stat, writeFile } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { fileError } from '../formats/file-error';

/** The file that a path leads to, through links, and its permissions if it exists. */
async function targetOf(path: string): Promise<{ target: string; mode?: number }> {
  try {
    // Renaming would replace even a file that its owner has made read-only.
    await access(path, constants.W_OK);
    return { target: await realpath(path), mode: (await stat(path)).mode };
  } catch (error) {
    if ((error as NodeJS.ErrnoException).code === 'ENOENT') return { target: path };
    throw error;
  }
}

/**
 * Writes beside the file and then renames, so that a failure leaves the old file whole. The package
 * write-file-atomic will not do: it takes the short write of a disk that fills up for a success.
 */
export async function writeWhole(path: string, data: string | Uint8Array | Iterable<string>): Promise<void> {
  let temporary: string | undefined;
  try {
    const { target, mode } = await targetOf(path);
    temporary = join(dirname(target), `riposte-${randomUUID().slice(0, 8)}.tmp`);
    await writeFile(temporary, data, { flag: 'wx', flush: true, mode });
    // The umask may have narrowed the mode. Some file systems keep none.
    if (mode !== undefined) await chmod(temporary, mode).catch(() => undefined);
    await rename(temporary, target);
  } catch (error) {
    // If the file could not even be made, removing it fails too, and the first error is the one to report.
    if (temporary) await rm(temporary, { force: true }).catch(() => undefined);
    throw fileError('written', path, error);
  }
}
