import type { Flag } from '../base/arguments';
import { InputError } from '../base/errors';
import type { Work } from '../base/work';
import { detectFormat } from '../formats/detect';
import { FILE_TOO_LARGE, HEAD_BYTES, MAX_FILE_BYTES } from '../formats/limits';
import type { ReadOptions, Settings } from '../formats/reading';
import { decodeText } from '../formats/text';
import { withSettings } from './creating';
import { AMBIGUOUS, type GameFormats, type Reader, type Reading } from './file-formats';
import { allKinds, kindOf } from './kind';
import type { Catalogue, GameSpec } from './spec';

const TABLE_FORMATS = ['matrix', 'arcs', 'table'] as const;

/** A study's fields may come in any order, but only these can be long. */
const STUDY_FIELD = /"riposte-study"|"(game|view|proof)"\s*:\s*\{|"notes"\s*:\s*\[\s*\{\s*"/;

const allFormats = (): GameFormats<GameSpec>[] => allKinds().flatMap(({ formats }) => formats ?? []);

export const readerFor = (format: string): Reader | undefined =>
  allFormats().flatMap(({ readers = {} }) => (Object.hasOwn(readers, format) ? readers[format] : []))[0];

/** The names that `--format` takes. */
export const formatNames = (): string[] => [
  ...allFormats().flatMap(({ readers = {} }) => Object.keys(readers)),
  ...['matrix', 'arcs', 'dot', 'study'],
];

export const formatFlag = (): Flag => ({
  value: 'NAME',
  help: `Read the file as ${formatNames().join(', ')}`,
});

function firstAnswer<Answer>(
  all: readonly GameFormats<GameSpec>[],
  ask: (formats: GameFormats<GameSpec>) => Answer | undefined,
): Answer | undefined {
  for (const formats of all) {
    const answer = ask(formats);
    if (answer !== undefined) return answer;
  }
  return undefined;
}

/** Later games are asked first, so that a new format can be told from a loose older one without changing that. */
export const formatOf = (bytes: Uint8Array): string =>
  detectFormat(bytes, (lines) => firstAnswer(allFormats().reverse(), ({ detect }) => detect?.(lines)));

export const isPlainlyStream = (start: string): boolean =>
  allFormats().some((formats) => formats.isPlainlyStream?.(start));

/** Refuses a large file whose start already shows that it is no game, before the rest takes time and memory. */
export async function checkHead(bytes: Uint8Array, format: string): Promise<void> {
  if (bytes.length <= HEAD_BYTES) return;
  const head = decodeText(bytes.subarray(0, HEAD_BYTES), true);
  const table = TABLE_FORMATS.find((id) => id === format);
  if (table) (await import('../formats/tables/read')).checkTableHead(head, table);
  if (format === 'study' && !STUDY_FIELD.test(head))
    throw new InputError('This is not a study: it lacks "format": "riposte-study".');
  readerFor(format)?.checkHead?.(head);
}

/** Readers that need a library are loaded only when their format turns up. */
async function readAs(format: string, bytes: Uint8Array, options: ReadOptions, work: Work): Promise<Reading> {
  if (format === 'certificate') return { kind: 'certificate' };
  if (format.startsWith(AMBIGUOUS))
    return { kind: 'question', lacks: 'format', message: format.slice(AMBIGUOUS.length) };
  const spec = firstAnswer(allFormats(), ({ scan }) => scan?.(bytes, format, options));
  if (spec) return { kind: 'game', spec };
  await checkHead(bytes, format);
  const text = decodeText(bytes);
  if (format === 'study') return { kind: 'study', text };
  const reader = readerFor(format);
  if (reader) return reader.read(text, options, work);
  const table = TABLE_FORMATS.find((id) => id === format);
  const graph = table
    ? (await import('../formats/tables/read')).readTable(text, table, options, work)
    : (await import('../formats/dot')).readDot(text, options);
  const reading = firstAnswer(allFormats(), ({ fromGraph }) => fromGraph?.(graph, options, work));
  if (!reading) throw new InputError('This graph is none of the games that Riposte reads.');
  return reading;
}

/** Reads a file of any format. The user's settings come before the file's. */
export async function readGame(
  { bytes, options }: { bytes: Uint8Array; options: ReadOptions },
  work: Work,
): Promise<Reading> {
  if (bytes.length > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
  const reading = await readAs(options.format ?? formatOf(bytes), bytes, options, work);
  return reading.kind === 'game' ? { ...reading, spec: withSettings(reading.spec, options) } : reading;
}

/** One game of a catalogue, under the settings that the list is being read with. */
export function gameAt(catalogue: Catalogue, index: number, settings: Settings = {}): GameSpec {
  const spec = kindOf(catalogue).formats?.catalogue?.gameAt(catalogue, index);
  if (!spec) throw new Error(`The game ${catalogue.kind} has no catalogues.`);
  return withSettings(spec, settings);
}
