import { InputError } from '../base/errors';
import type { Work } from '../base/work';
import { FILE_TOO_LARGE, HEAD_BYTES, LOOK_AHEAD_BYTES, MAX_FILE_BYTES } from '../formats/limits';
import type { ReadOptions } from '../formats/reading';
import { StatedSettings } from '../formats/settings-line';
import {
  checkHead,
  formatOf,
  isPlainlyStream,
  isSetting,
  NO_GAMES,
  readerFor,
  readGame,
  scanGame,
  withSettings,
  type NumberedGame,
  type Reader,
  type Reading,
} from '../games/registry';

/** Games are parsed as they are asked for, so a malformed line throws only when its turn comes. */
type StreamedReading =
  | Exclude<Reading, { kind: 'catalogue' }>
  | { readonly kind: 'stream'; readonly games: Iterable<NumberedGame> };

/** Well above the longest line that the limit on vertices allows. */
const MAX_LINE_LENGTH = 2 ** 20;

/** Holding this much costs less than checking its start, which `readGame` does where it is worthwhile. */
const UNCHECKED_BYTES = 16 * 2 ** 20;

/** Reads a file of a game a line in constant memory, and any other file whole. */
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

  let hasMore: boolean;
  while ((hasMore = pull()) && size <= LOOK_AHEAD_BYTES && !isDecided(held, options));
  const head = Buffer.concat(held);
  // What may be scanned is spared the time that finding its encoding takes.
  const mayBeScanned = hasMore ? head.toString('latin1', 0, 3) === '[[[' : scanGame(head, undefined, options);
  const format = options.format ?? (mayBeScanned ? undefined : await formatOf(head, options));
  const gameOnLine = format && options.game === undefined && readerFor(format)?.gameOnLine;
  if (gameOnLine) {
    const { decoderFor, encodingOf } = await import('../formats/decode');
    return {
      kind: 'stream',
      games: gamesIn(linesOf(head, chunks, decoderFor(encodingOf(head))), gameOnLine, options),
    };
  }
  if (format === 'certificate') return { kind: 'certificate' };
  while (size <= UNCHECKED_BYTES && pull());
  if (size > UNCHECKED_BYTES && format) await checkHead(Buffer.concat(held, HEAD_BYTES + 1), format, options);
  while (pull());
  const reading = await readGame({ bytes: Buffer.concat(held), options }, work);
  if (reading.kind === 'catalogue')
    throw new InputError('This game is played on one graph, and the file holds many.');
  return reading;
}

/** Spares a slow producer the wait for the full look-ahead, where the first lines leave no doubt. */
function isDecided([first]: readonly Uint8Array[], { format }: ReadOptions): boolean {
  if (format) return first.length >= 4;
  return isPlainlyStream(Buffer.from(first.subarray(0, 4096)).toString('latin1'));
}

function* linesOf(
  head: Uint8Array,
  rest: Iterator<Uint8Array>,
  decode: (piece: Uint8Array) => string,
): Generator<string> {
  let pending = '';
  for (let next: IteratorResult<Uint8Array> = { value: head }; !next.done; next = rest.next()) {
    const text = pending + decode(next.value);
    // A final CR may be half of a CRLF.
    const lines = text.split(/\r\n|\n|\r(?!$)/);
    pending = lines.pop() ?? '';
    yield* lines;
    if (pending.length > MAX_LINE_LENGTH) break;
  }
  yield pending;
}

function* gamesIn(
  lines: Iterable<string>,
  gameOnLine: NonNullable<Reader['gameOnLine']>,
  options: ReadOptions,
): Generator<NumberedGame> {
  const stated = new StatedSettings(isSetting);
  let settings: ReadOptions | undefined;
  let line = 0;
  for (const text of lines) {
    line++;
    if (text.length > MAX_LINE_LENGTH) throw new InputError(`Line ${line} is too long to be a game.`);
    stated.readLine(text, line);
    const spec = gameOnLine(text, line);
    if (!spec) continue;
    settings ??= stated.under(options);
    yield { spec: withSettings(spec, settings), line };
  }
  if (!settings) throw new InputError(NO_GAMES);
}
