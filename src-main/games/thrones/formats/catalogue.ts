import { tableMemory } from '#native/memory';
import { InputError } from '../../../base/errors';
import type { Work } from '../../../base/work';
import type { Catalogue } from '../../spec';
import type { Tournament } from '../spec';
import { DIGRAPH6_HEADER, digraph6Pairs } from './digraph6';
import { fromPairs, ONE_VERTEX, trianglePairs } from './triangle';

/** Many tournaments, packed in shared memory. */
export interface Tournaments extends Catalogue {
  /** Tournament i is the upper triangle `bits[offsets[i]] … bits[offsets[i + 1] − 1]`, a byte a pair. */
  readonly offsets: Uint32Array;
  readonly bits: Uint8Array;
}

/** The formats that hold a tournament a line. */
export type LineFormat = 'triangle' | 'digraph6';

export function tournamentAt({ offsets, bits }: Tournaments, index: number): Tournament {
  return fromPairs(bits.subarray(offsets[index], offsets[index + 1]));
}

/** The upper triangle on one line; undefined for a blank line or a comment. */
export function pairsOnLine(line: string, number: number, format: LineFormat): Uint8Array | undefined {
  let text = line.trim();
  if (text.startsWith(DIGRAPH6_HEADER)) text = text.slice(DIGRAPH6_HEADER.length);
  if (text === '' || text.startsWith('#')) return undefined;
  try {
    return format === 'triangle' && text !== ONE_VERTEX ? trianglePairs(text) : digraph6Pairs(text);
  } catch (error) {
    throw error instanceof InputError ? new InputError(`Line ${number}: ${error.message}`) : error;
  }
}

export function readCatalogue(text: string, format: LineFormat, work: Work): Tournaments {
  // A character of digraph6 holds six cells of the matrix, and so at most three pairs.
  const bits = new Uint8Array(tableMemory(text.length * (format === 'triangle' ? 1 : 3)));
  const ends = [0];
  let number = 0;
  for (const { 1: line, index } of text.matchAll(/([^\r\n]*)(?:\r\n?|\n|$)/g)) {
    if (++number % 4096 === 0) work.report(index / text.length, 'Reading tournaments');
    const pairs = pairsOnLine(line, number, format);
    if (!pairs) continue;
    const end = ends[ends.length - 1];
    bits.set(pairs, end);
    ends.push(end + pairs.length);
  }
  const offsets = new Uint32Array(tableMemory(ends.length * Uint32Array.BYTES_PER_ELEMENT));
  offsets.set(ends);
  return { kind: 'thrones', count: ends.length - 1, offsets, bits };
}
