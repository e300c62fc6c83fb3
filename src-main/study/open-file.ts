import { InputError } from '../base/errors';
import type { FileSystem } from '../base/files';
import type { FileWork } from '../base/work';
import { FILE_TOO_LARGE, LOOK_AHEAD_BYTES, MAX_FILE_BYTES } from '../formats/limits';
import type { ReadOptions } from '../formats/reading';
import { formatOf, readGame, type Reading } from '../games/registry';
import type { Study } from './study';

export type Source = { readonly path: string } | { readonly text: string };

export type Opened =
  | Exclude<Reading, { kind: 'study' }>
  | { readonly kind: 'study'; readonly study: Study; readonly fingerprint: string };

/** The whole file; or just the head of a certificate, which may be huge and is checked from disk. */
async function bytesOf(path: string, files: FileSystem): Promise<Uint8Array> {
  const head = await files.read(path, LOOK_AHEAD_BYTES + 1);
  if (head.length <= LOOK_AHEAD_BYTES || (await formatOf(head)) === 'certificate') return head;
  if ((await files.sizeOf(path)) > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
  return files.read(path);
}

export async function openSource(
  { source, options }: { source: Source; options: ReadOptions },
  work: FileWork,
): Promise<Opened> {
  const bytes =
    'text' in source ? new TextEncoder().encode(source.text) : await bytesOf(source.path, work.files);
  const reading = await readGame({ bytes, options }, work);
  if (reading.kind !== 'study') return reading;
  const study = (await import('./study-file')).parseStudy(reading.text);
  return { kind: 'study', study, fingerprint: await work.files.fingerprint(bytes) };
}
