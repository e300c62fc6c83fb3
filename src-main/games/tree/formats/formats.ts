import { isNumber } from '../../../formats/cell';
import type { ReadOptions, Settings } from '../../../formats/reading';
import type { GameWriter } from '../../../formats/write';
import { Ambiguity, type GameFormats, type Reading } from '../../file-formats';
import { arcsOf, rootOf, type TreeSpec } from '../spec';
import { readEfg, writeTreeEfg } from './efg';
import { fromArcs, hasPayoffs, writeTreeDot } from './graph';
import { isPlain, readRecord, withText } from './json';
import { fitsLists, LIST_START, readLeaves, readList, writeList } from './list';
import { looksLikeOutline, readOutline, writeOutline } from './outline';

/** An outline is indented a step for each level, so a deeper one would be mostly spaces. */
const DEEPEST_OUTLINE = 1000;

/** The rows of a list, if it is a square of plain numbers. */
function squareIn(text: string): string[][] | undefined {
  const rows = [...text.matchAll(/\[([^[\]]*)\]/g)].map(([, row]) => row.match(/[^\s,]+/g) ?? []);
  const isFlat = /^[^[]*\[[\s,]*\]\s*$/.test(text.replace(/\[[^[\]]*\]/g, ''));
  return isFlat && rows.length > 1 && rows.every((row) => row.length === rows.length) ? rows : undefined;
}

function listFormat(text: string): string | undefined {
  const rows = text.length < 2 ** 17 ? squareIn(text) : undefined;
  // NumPy, Sage and MATLAB print a matrix without commas, or without outer brackets.
  if ((rows && !text.includes(',')) || /^[^[]*\[[^[\]]*(\]\s*\[|;)|^\s*\[,/.test(text)) return undefined;
  if (
    rows?.every((row, i) =>
      row.every((cell, j) => (i === j ? cell === '0' : ['01', '10'].includes(cell + rows[j][i]))),
    )
  )
    throw new Ambiguity('This list could be a tournament’s matrix, or a game tree with two levels.', {
      matrix: 'A tournament',
      list: 'A game tree',
    });
  return 'list';
}

/** One line of as many numbers as a uniform tree has leaves, which is no token game. */
function isRowOfLeaves(lines: readonly string[]): boolean {
  const words = lines[0].split(/[\s,;]+/);
  const [n, count] = [Number(words[0]), words.length];
  const isPower = [2, 3, 4, 5].some(
    (base) => count > base && base ** Math.round(Math.log(count) / Math.log(base)) === count,
  );
  return lines.length === 1 && isPower && count <= 4096 && words.every(isNumber) && count !== n * (n - 1) + 2;
}

function detect(lines: readonly string[], { moves, branching }: ReadOptions): string | undefined {
  if (branching !== undefined) return 'leaves';
  if (/^EFG\s/.test(lines[0])) return 'efg';
  if (lines[0][0] === '{') return lines.some((line) => /"children"\s*:/.test(line)) ? 'tree-json' : undefined;
  if (moves !== undefined) return undefined;
  if (LIST_START.test(lines.slice(0, 2).join('\n'))) return listFormat(lines.join('\n'));
  return isRowOfLeaves(lines) ? 'leaves' : looksLikeOutline(lines) ? 'outline' : undefined;
}

function readListFile(text: string, { format }: ReadOptions): Reading {
  const spec = withText(readList(text), text.trim());
  const mayBeMatrix = !format && spec.text && squareIn(text)?.every((row, i) => Number(row[i]) === 0);
  const notes = ['This list is read as a game tree. With a number of moves, it is a matrix of rewards.'];
  return { kind: 'game', spec, ...(mayBeMatrix && { notes, preview: {} }) };
}

/** A list in plain ASCII needs no decoding. One of three levels or more cannot be a matrix. */
function scan(
  bytes: Uint8Array,
  format: string | undefined,
  { moves, branching }: ReadOptions,
): TreeSpec | undefined {
  const start = String.fromCharCode(...bytes.subarray(0, 3));
  const isList = (format ?? 'list') === 'list' && start === '[[[' && (moves ?? branching) === undefined;
  if (!isList) return undefined;
  const text = new TextDecoder().decode(bytes);
  return /[^\t-~]/.test(text) ? undefined : withText(readList(text), text.trim());
}

export function levelsOf(spec: TreeSpec): number {
  const heights: number[] = [];
  spec.movers.forEach((_, node) =>
    heights.push(arcsOf(spec, node).reduce((most, arc) => Math.max(most, heights[spec.targets[arc]] + 1), 0)),
  );
  return heights[rootOf(spec)];
}

function writers(spec: TreeSpec): GameWriter[] {
  const list = {
    id: 'list',
    label: isPlain(spec) ? 'Nested lists' : 'Nested lists, without names',
    extension: 'txt',
    lines: () => [writeList(spec)],
  };
  const lacks = (): Settings => (spec.misere ? { misere: 'true' } : {});
  const outline = {
    id: 'outline',
    label: 'Outline',
    extension: 'txt',
    lacks,
    lines: () => writeOutline(spec),
  };
  return [
    ...(fitsLists(spec) ? [list] : []),
    ...(levelsOf(spec) <= DEEPEST_OUTLINE ? [outline] : []),
    { id: 'dot', label: 'Graphviz DOT', extension: 'dot', lacks, lines: () => writeTreeDot(spec) },
    { id: 'efg', label: 'Gambit', extension: 'efg', lines: () => writeTreeEfg(spec) },
  ];
}

export const treeFormats: GameFormats<TreeSpec> = {
  readers: {
    list: { read: readListFile },
    leaves: { read: (text, { branching }) => ({ kind: 'game', spec: readLeaves(text, branching) }) },
    outline: { read: (text) => ({ kind: 'game', spec: withText(readOutline(text), text.trimEnd()) }) },
    efg: { read: (text) => ({ kind: 'game', spec: readEfg(text) }) },
    'tree-json': {
      read(text) {
        const notes: string[] = [];
        return { kind: 'game', spec: readRecord(text, notes), notes };
      },
    },
  },
  detect,
  scan,
  fromArcs: { read: fromArcs, isMeant: hasPayoffs },
  writers,
};
