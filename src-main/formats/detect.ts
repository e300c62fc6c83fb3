import { InputError } from '../base/errors';
import { isNumber } from './cell';
import { DIGRAPH6_HEADER } from '../games/thrones/formats/digraph6';
import { LOOK_AHEAD_BYTES } from './limits';
import type { Format } from './reading';
import { decodeText, LINE_BREAK } from './text';
import { isTriangle } from '../games/thrones/formats/triangle';

/** A `table` is a matrix or an arc list; its cells tell which. */
export type Detected = Format | 'table' | 'certificate' | 'triangles or matrix';

const DOT_COMMENTS = /\/\*[^]*?(?:\*\/|$)|\/\/.*|^#.*/gm;

/** Finds the format from the start of a file. */
export function detectFormat(bytes: Uint8Array): Detected {
  // The commonest file of all is known by its first two lines.
  if (/^[01]*[2-9]\d*\r?\n\d+\r?\n/.test(String.fromCharCode(...bytes.subarray(0, 32)))) return 'assignment';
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
  const [first] = lines;
  if (first.startsWith(DIGRAPH6_HEADER) || /^&[^\s,;]*$/.test(first)) return 'digraph6';
  // Two rows with a blank diagonal have one number each. Only their tabs show them to be a table.
  if (lines.length <= 4 && /^\t\S+\t*[\r\n]\s*^\S+\t/m.test(text.slice(0, 1000))) return 'table';
  if (isPackedMatrix(lines)) {
    if (!isTriangle(first)) return 'matrix';
    if (isTournamentMatrix(lines)) return 'triangles or matrix';
  }
  if (isTriangle(first)) return startsWithVertexCount(lines) ? 'assignment' : 'triangle';
  // No one writes n like this, unless it is a power of ten. The reader will say what is wrong with the triangle.
  if (/^(0[01]|[01]{5})\w*$/.test(first) && !/^10+$/.test(first)) return 'triangle';
  return looksLikeAssignment(lines.slice(0, 50)) ? 'assignment' : 'table';
}

/** L lines of L binary digits, with nothing between them. */
export function isPackedMatrix(lines: readonly string[]): boolean {
  return lines.length > 1 && lines.every((line) => line.length === lines.length && /^[01]+$/.test(line));
}

function isTournamentMatrix(rows: readonly string[]): boolean {
  return rows.every((row, i) => [...row].every((cell, j) => (i === j ? cell === '0' : cell !== rows[j][i])));
}

/** A first line such as "100" is an upper triangle, but also a number of vertices. The rest decides. */
function startsWithVertexCount(lines: readonly string[]): boolean {
  const [first, second] = lines;
  if (/^0./.test(first) || second === undefined) return false;
  if (
    /^10{5,}$/.test(first) &&
    second.length < first.length &&
    lines.every((line, i) => i < 2 || line.length < 6)
  )
    return true;
  const words = lines.join(' ').split(/\s+/);
  const n = Number(first);
  if (n > 1 && words.length === n * (n - 1) + 2 && words.some((word) => word.length !== first.length))
    return true;
  const triangles = words.filter((word) => word.length > 1 && isTriangle(word)).length;
  return words.filter((word) => !isTriangle(word) && isNumber(word)).length > triangles;
}

function looksLikeAssignment(lines: readonly string[]): boolean {
  const rows = lines.map((line) => line.replace(/(?<![,;\s])[,;\s]+$|"/g, '').split(/,?\s+/, 2100));
  const [first] = rows;
  const isLoneInteger = (row: readonly string[]): boolean => row.length === 1 && /^[+-]?\d+$/.test(row[0]);
  const mostly = (test: typeof isLoneInteger): boolean => rows.filter(test).length * 2 > rows.length;
  if (mostly(isLoneInteger)) return true;
  // n and m on lines of their own, perhaps below a title.
  if (rows.slice(0, 4).filter(isLoneInteger).length > 1) return true;
  if (!mostly((row) => row.every(isNumber))) return false;
  if (isLoneInteger(first)) return true;
  // A matrix starts on its diagonal. The rows of any table are equally long, but for a header with no corner.
  if (!/^\d+$/.test(first[0]) || Number(first[0]) < 2) return false;
  const width = rows[rows.length - 1].length;
  if (rows.length === 1 || (first.length === 2 && width > 2)) return true;
  return rows.slice(1).some((row) => row.length !== width);
}
