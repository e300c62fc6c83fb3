import { InputError } from '../base/errors';
import { LOOK_AHEAD_BYTES } from './limits';
import { decodeText, LINE_BREAK } from './text';

const DOT_COMMENTS = /\/\*[^]*?(?:\*\/|$)|\/\/.*|^#.*/gm;

/**
 * Finds the format from the start of a file. `byLines` knows the games' own formats, and gets the lines that are
 * neither blank nor comments. A `table` is a matrix or an arc list; its cells tell which.
 */
export function detectFormat(
  bytes: Uint8Array,
  byLines: (lines: readonly string[]) => string | undefined,
): string {
  const cut = bytes.length > LOOK_AHEAD_BYTES;
  const text = decodeText(bytes.subarray(0, LOOK_AHEAD_BYTES), cut);
  const head = text.trimStart();
  if (/^\{\s*["}]/.test(head))
    return /"format"\s*:\s*"riposte-certificate"/.test(head) ? 'certificate' : 'study';
  // A study with something pasted above it. Its own reader can best say what is wrong.
  if (/"format"\s*:\s*"riposte-study"/.test(head)) return 'study';
  if (/^\s*(strict\s+)?(di)?graph\b\s*("[^"]*"\s*|[^\s{"]+\s*)?\{/i.test(head.replace(DOT_COMMENTS, '')))
    return 'dot';

  const lines = head
    .split(LINE_BREAK, 13_000)
    .map((line) => line.trim())
    .filter((line) => line !== '' && !line.startsWith('#'));
  if (cut && lines.length > 2) lines.pop();
  if (lines.length === 0) throw new InputError('The file is empty.');
  // Two rows with a blank diagonal have one number each. Only their tabs show them to be a table.
  if (lines.length <= 4 && /^\t\S+\t*[\r\n]\s*^\S+\t/m.test(text.slice(0, 1000))) return 'table';
  return byLines(lines) ?? 'table';
}

/** L lines of L binary digits, with nothing between them. */
export function isPackedMatrix(lines: readonly string[]): boolean {
  return lines.length > 1 && lines.every((line) => line.length === lines.length && /^[01]+$/.test(line));
}
