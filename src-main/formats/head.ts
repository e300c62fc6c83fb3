import { InputError } from '../base/errors';
import type { Detected } from './detect';
import { HEAD_BYTES } from './limits';
import { decodeText } from './text';

/** A study's fields may come in any order, but only these can be long. */
const STUDY_FIELD = /"(riposte-study|game|notes|view|proof)"/;

/** Refuses a large file whose start already shows that it is no game, before the rest takes time and memory. */
export async function checkHead(bytes: Uint8Array, format: Detected): Promise<void> {
  if (bytes.length <= HEAD_BYTES) return;
  const head = decodeText(bytes.subarray(0, HEAD_BYTES), true);
  if (format === 'assignment') (await import('../games/token/formats/assignment')).checkAssignmentHead(head);
  if (format === 'table' || format === 'matrix' || format === 'arcs')
    (await import('./tables/read')).checkTableHead(head, format);
  if (format === 'study' && !STUDY_FIELD.test(head))
    throw new InputError('This is not a study: it lacks "format": "riposte-study".');
}
