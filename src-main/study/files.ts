import { access, constants } from 'node:fs/promises';
import writeFileAtomic from 'write-file-atomic';
import { fileError } from '../formats/file-error';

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
