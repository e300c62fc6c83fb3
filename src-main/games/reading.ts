import { InputError } from '../base/errors';
import type { Work } from '../base/work';
import { scanAssignment } from './token/formats/assignment-bytes';
import { readCatalogue, tournamentAt } from './thrones/formats/catalogue';
import { detectFormat, type Detected } from '../formats/detect';
import { checkHead } from '../formats/head';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../formats/limits';
import type { Reading, ReadOptions } from '../formats/reading';
import { withOverrides } from './token/formats/rewards';
import { decodeText } from '../formats/text';

interface ReadRequest {
  readonly bytes: Uint8Array;
  readonly options: ReadOptions;
}

export const NO_TOURNAMENTS = 'The file holds no tournament.';

/** Reads a file of any format. Readers that need a library are loaded only when their format turns up. */
export async function readGame({ bytes, options }: ReadRequest, work: Work): Promise<Reading> {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
  const format = options.format ?? detectFormat(bytes);
  // With several numbers a line, only their count tells the assignment format from a table.
  const plain = format === 'assignment' || format === 'table';
  const spec = plain && options.decimalMark !== ',' ? scanAssignment(bytes) : undefined;
  const reading: Reading = spec ? { kind: 'game', spec } : await readAs(format, bytes, options, work);
  if (reading.kind !== 'game' || reading.spec.kind !== 'token') return reading;
  return { ...reading, spec: withOverrides(reading.spec, options) };
}

async function readAs(
  format: Detected,
  bytes: Uint8Array,
  options: ReadOptions,
  work: Work,
): Promise<Reading> {
  if (format === 'certificate') return { kind: 'certificate' };
  await checkHead(bytes, format);
  const text = decodeText(bytes);
  switch (format) {
    case 'study':
      return { kind: 'study', text };
    case 'triangles or matrix':
      return {
        kind: 'question',
        lacks: 'format',
        message: 'These lines could be the rows of one matrix, or a tournament each, as upper triangles.',
      };
    case 'triangle':
    case 'digraph6': {
      const catalogue = readCatalogue(text, format, work);
      if (catalogue.count === 0) throw new InputError(NO_TOURNAMENTS);
      if (catalogue.count > 1) return { kind: 'catalogue', catalogue };
      const tournament = tournamentAt(catalogue, 0);
      return { kind: 'game', spec: { kind: 'thrones', rules: options.rules ?? 'kings', tournament } };
    }
    case 'assignment':
      return (await import('./token/formats/assignment')).readAssignment(text, options, work);
    case 'dot':
      return (await import('../formats/dot')).readDot(text, options, work);
    default:
      return (await import('../formats/tables/read')).readTable(text, format, options, work);
  }
}
