import { InputError } from '../base/errors';
import type { Tournament } from '../games/spec';
import type { Work } from '../base/work';
import { pairsOnLine, type LineFormat } from '../games/thrones/formats/catalogue';
import { detectFormat } from './detect';
import { checkHead } from './head';
import { FILE_TOO_LARGE, HEAD_BYTES, LOOK_AHEAD_BYTES, MAX_FILE_BYTES } from './limits';
import { NO_TOURNAMENTS, readGame } from '../games/reading';
import type { Reading, ReadOptions } from './reading';
import { LINE_BREAK, utf16Encoding } from './text';
import { fromPairs } from '../games/thrones/formats/triangle';

export interface NumberedTournament {
  readonly tournament: Tournament;
  readonly line: number;
}

/** Tournaments are parsed as they are asked for, so a malformed line throws only when its turn comes. */
type StreamedReading =
  | Exclude<Reading, { kind: 'catalogue' }>
  | { readonly kind: 'stream'; readonly tournaments: Iterable<NumberedTournament> };

/** Well above the longest line that the limit on vertices allows. */
const MAX_LINE_LENGTH = 2 ** 20;

/** Holding this much costs less than checking its start, which `readGame` does where it is worthwhile. */
const UNCHECKED_BYTES = 16 * 2 ** 20;

/** Reads a file of many tournaments in constant memory, and any other file whole. */
export async function streamGames(
  chunks: Iterator<Uint8Array>,
  options: ReadOptions,
  work: Work,
): Promise<StreamedReading> {
  const held: Uint8Array[] = [];
  let size = 0;
  const pull = (): boolean => {
    const next = chunks.next();
    if (next.done) return false;
    size += next.value.length;
    if (size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    held.push(next.value);
    return true;
  };

  while (pull() && size <= LOOK_AHEAD_BYTES && !isPlainlyStream(held, options));
  const head = Buffer.concat(held);
  const format = options.format ?? detectFormat(head);
  if (format === 'triangle' || format === 'digraph6') {
    return { kind: 'stream', tournaments: tournamentsIn(linesOf(head, chunks), format) };
  }
  if (format === 'certificate') return { kind: 'certificate' };
  while (size <= UNCHECKED_BYTES && pull());
  if (size > UNCHECKED_BYTES) await checkHead(Buffer.concat(held, HEAD_BYTES + 1), format);
  while (pull());
  const reading = await readGame({ bytes: Buffer.concat(held), options }, work);
  if (reading.kind === 'catalogue') throw new Error('A catalogue was not recognised as a stream.');
  return reading;
}

/** Spares a slow producer the wait for the full look-ahead, where the first lines leave no doubt. */
function isPlainlyStream([first]: readonly Uint8Array[], { format }: ReadOptions): boolean {
  if (format) return first.length >= 4;
  const start = Buffer.from(first.subarray(0, 4096)).toString('latin1');
  if (/^(>>digraph6<<)?&[?-~]+\r?\n/.test(start)) return true;
  const lines = start.split(LINE_BREAK).slice(0, -1);
  // More lines than a matrix would have, and too long to be n.
  return lines.length > lines[0]?.length && lines.every((line) => /^[01]{6,}$/.test(line));
}

function* linesOf(head: Uint8Array, rest: Iterator<Uint8Array>): Generator<string> {
  const decoder = new TextDecoder(utf16Encoding(head) ?? 'utf-8');
  let pending = '';
  for (let next: IteratorResult<Uint8Array> = { value: head }; !next.done; next = rest.next()) {
    const text = pending + decoder.decode(next.value, { stream: true });
    // A final CR may be half of a CRLF.
    const lines = text.split(/\r\n|\n|\r(?!$)/);
    pending = lines.pop() ?? '';
    yield* lines;
    if (pending.length > MAX_LINE_LENGTH) break;
  }
  yield pending;
}

function* tournamentsIn(lines: Iterable<string>, format: LineFormat): Generator<NumberedTournament> {
  let line = 0;
  let found = false;
  for (const text of lines) {
    line++;
    if (text.length > MAX_LINE_LENGTH) throw new InputError(`Line ${line} is too long to be a tournament.`);
    const pairs = pairsOnLine(text, line, format);
    if (!pairs) continue;
    found = true;
    yield { tournament: fromPairs(pairs), line };
  }
  if (!found) throw new InputError(NO_TOURNAMENTS);
}
