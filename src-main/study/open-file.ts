import { open } from 'node:fs/promises';
import { InputError } from '../base/errors';
import { fileError } from '../base/file-error';
import { fingerprint } from '../base/files';
import type { Work } from '../base/work';
import { FILE_TOO_LARGE, LOOK_AHEAD_BYTES, MAX_FILE_BYTES } from '../formats/limits';
import type { ReadOptions } from '../formats/reading';
import { formatOf, readGame, type Reading } from '../games/registry';
import type { Study } from './study';

export type Source = { readonly path: string } | { readonly text: string };

export type Opened =
  | Exclude<Reading, { kind: 'study' }>
  | { readonly kind: 'study'; readonly study: Study; readonly fingerprint: string };

/** The whole file; or just the head of a certificate, which may be huge and is checked from disk. */
async function bytesOf(path: string): Promise<Uint8Array> {
  const file = await open(path);
  try {
    const { buffer, bytesRead } = await file.read(
      Buffer.alloc(LOOK_AHEAD_BYTES + 1),
      0,
      LOOK_AHEAD_BYTES + 1,
      0,
    );
    const head = buffer.subarray(0, bytesRead);
    if (bytesRead <= LOOK_AHEAD_BYTES || (await formatOf(head)) === 'certificate') return head;
    if ((await file.stat()).size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    return await file.readFile();
  } finally {
    await file.close();
  }
}

export async function openSource(
  { source, options }: { source: Source; options: ReadOptions },
  work: Work,
): Promise<Opened> {
  const bytes =
    'text' in source
      ? Buffer.from(source.text)
      : await bytesOf(source.path).catch((error: unknown) => {
          throw error instanceof InputError ? error : fileError('read', source.path, error);
        });
  const reading = await readGame({ bytes, options }, work);
  if (reading.kind !== 'study') return reading;
  const study = (await import('./study-file')).parseStudy(reading.text);
  return { kind: 'study', study, fingerprint: await fingerprint([bytes]) };
}
