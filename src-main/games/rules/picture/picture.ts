// A position of a game of rules: its board, and under that its counters.
//
// Nothing in the rules says how to click a move, so that is read from what the move does. On a board it is the cells
// that it names or changes. In a heap it is the lowest counter that it takes, or the highest that it adds.
import { fraction } from '../../../base/exact';
import { capitalised, grouped } from '../../../base/words';
import type { Graphic, Picture, PictureOptions } from '../../../core/picture';
import type { Move } from '../../../core/rules';
import { Board } from '../../../figures/drawing/board';
import { textWidth } from '../../../figures/drawing/measure';
import { arranged, box, inRows, shifted, textGraphic } from '../../../figures/drawing/shapes';
import { boardChange, heapsAmong, mainEffectOf, partsOfMove } from '../changes';
import type { Machine, Position } from '../machine';
import type { WrittenRules } from '../rules';
import { moveLabel } from '../wording';
import { boardShapes } from './board';
import { targetsFor, type Clicks, type Spot } from './clicks';
import { heapGraphic, inFrame, MOST_DOTS, smallHeaps, smallParts, type HeapGraphic } from './heaps';

const GAP = 10;
const PANE_WIDTH = 250;
const PAGE_WIDTH = 540;
const MOST_HEAPS_IN_NODE = 4;
/** A label would round a larger number, and so make neighbouring positions look alike. */
const LONGEST_IN_LABEL = 10n ** 9n;
/** The rows of counters that the heaps share, and the fewest that one gets. */
const ROWS = 10;
const FEWEST_ROWS = 3;
/** A move that adds more than this to a heap is a button. */
const MOST_ADDED = 20n;

const larger = (a: bigint, b: bigint): bigint => (a > b ? a : b);

const sizesIn = ({ setup, counters }: Machine, position: Position): bigint[] =>
  position.slice(1, setup.splits ? undefined : 1 + counters.length).map((size) => fraction(size)[0]);

function nodePicture(rules: WrittenRules, position: Position, options: PictureOptions): Graphic | undefined {
  const { machine } = rules;
  const { counters, setup } = machine;
  const { palette } = options;
  const sizes = sizesIn(machine, position);
  const largest = sizesIn(machine, machine.start).reduce(larger, 0n);
  if (counters.length > MOST_HEAPS_IN_NODE) return undefined;
  if (setup.grid ?? largest > LONGEST_IN_LABEL) {
    const board = setup.grid && new Board(setup.grid, options);
    const drawn = board ? [board.picture(boardShapes(machine, board, [position], palette), [])] : [];
    const lines = counters.map((name, index) => {
      const line = textGraphic(`${name} = ${grouped(sizes[index])}`, 12, palette.ink);
      return inFrame(line, textWidth(`${name} = ${grouped(largest)}8`, 12), line.height);
    });
    return arranged([...drawn, ...lines], 'column', 2, true);
  }
  if (largest === 0n || largest > (setup.splits ? MOST_DOTS / 2 : MOST_DOTS)) return undefined;
  return setup.splits
    ? smallParts(sizes, Number(largest), palette)
    : smallHeaps(counters, sizes, heapsAmong(machine), Number(largest), palette);
}

/** The cells to click for a move, in each order that will do. */
function cellsFor(rules: WrittenRules, position: Position, move: Move): (readonly number[])[] {
  const { machine } = rules;
  const names = machine.setup.grid?.names ?? [];
  const values = partsOfMove(machine, move)?.values ?? [];
  const named = [...new Set(values.flatMap((value) => value.split('+')))]
    .map((name) => names.indexOf(name))
    .filter((cell) => cell >= 0);
  const { cells, journey, fills } = boardChange(machine, position, rules.play(position, move));
  const namesNoOther = named.every((cell) => cells.includes(cell));
  if (journey && namesNoOther && named.length < 2) return [journey];
  if (fills && namesNoOther && cells.length === 2) return [cells, cells.toReversed()];
  if (named.length > 0) return [named.slice(0, 2)];
  return cells.length === 1 ? [cells] : [];
}

interface Resizing {
  /** Its place among the heaps. */
  readonly heap: number;
  readonly size: bigint;
}

/** What a move makes of the heap that it is about. After a split, equal heaps share their moves. */
function resizingsBy(rules: WrittenRules, position: Position, move: Move): Resizing[] {
  const { machine } = rules;
  const parts = partsOfMove(machine, move);
  const effect = parts && mainEffectOf(parts.rule);
  if (!effect) return [];
  if (!machine.setup.splits) {
    const heap = machine.counters.indexOf(effect.name.text);
    return [{ heap, size: sizesIn(machine, rules.play(position, move))[heap] }];
  }
  const own = parts.heap ?? position[1];
  const [size = 0n] = sizesIn(machine, rules.play([position[0], own], move));
  return position.slice(1).flatMap((each, heap) => (each === own ? { heap, size } : []));
}

function heapGraphics(
  { machine }: WrittenRules,
  position: Position,
  reachable: readonly Resizing[],
  shown: readonly bigint[],
  { palette }: PictureOptions,
): HeapGraphic[] {
  const { splits } = machine.setup;
  const sizes = sizesIn(machine, position);
  const atStart = splits ? sizes : sizesIn(machine, machine.start);
  const rows = Math.max(FEWEST_ROWS, Math.floor(ROWS / sizes.length));
  const isHeap = heapsAmong(machine);
  return sizes.map((size, index) => {
    const room = reachable
      .filter((each) => each.heap === index && each.size <= size + MOST_ADDED)
      .reduce((most, each) => larger(most, each.size), larger(size, atStart[index]));
    const title = `${splits ? 'A heap of' : `${machine.counters[index]} =`} ${grouped(size)}`;
    if (!splits && !isHeap[index])
      return { ...textGraphic(title, 13, palette.ink, true), areaOf: () => undefined };
    return heapGraphic({ title, size, room, shown: shown[index] }, rows, palette);
  });
}

export function rulesPicture(
  rules: WrittenRules,
  positions: readonly Position[],
  options: PictureOptions,
): Picture | undefined {
  const position = positions[positions.length - 1];
  if (options.size === 'node') return nodePicture(rules, position, options);
  const { machine } = rules;
  const { grid, splits } = machine.setup;
  const { palette } = options;
  const moves = options.size === 'pane' ? rules.moves(position) : [];
  const sizes = sizesIn(machine, position);
  const resizings = new Map(moves.map((move) => [move, resizingsBy(rules, position, move)]));

  // Pointing at a move shows what it would do.
  const pointed = moves.find((move) => move === options.pointed);
  const line = pointed === undefined ? positions : [...positions, rules.play(position, pointed)];
  const taken = resizings.get(pointed ?? '')?.at(0);
  const shown = splits
    ? sizes.map((size, heap) => (heap === taken?.heap ? taken.size : size))
    : sizesIn(machine, line[line.length - 1]);

  const board = grid && new Board(grid, options);
  const drawn = board ? [board.picture(boardShapes(machine, board, line, palette), [])] : [];
  const heaps = heapGraphics(rules, position, [...resizings.values()].flat(), shown, options);
  const parts = [...drawn, ...heaps];
  if (parts.length === 0) return textGraphic('No counters are left', 13, palette.muted);
  if (options.size === 'page') return arranged(inRows(parts, PAGE_WIDTH, 24), 'column', GAP);

  const topOf = (heap: number): number =>
    parts.slice(0, drawn.length + heap).reduce((top, { height }) => top + height + GAP, 0);

  function counterSpots({ heap, size }: Resizing): Spot[][] {
    const index = size < sizes[heap] ? size : size - 1n;
    const area = size === sizes[heap] ? undefined : heaps[heap].areaOf(index);
    const name = `counter ${index + 1n} of ${splits ? `heap ${heap + 1}` : machine.counters[heap]}`;
    return area ? [[{ name, area: shifted([area], 0, topOf(heap))[0] }]] : [];
  }

  function cellSpots(move: Move): Spot[][] {
    if (!board) return [];
    return cellsFor(rules, position, move).map((cells) =>
      cells.map((cell) => ({ name: grid.names[cell], area: box(board.squares[cell], 5) })),
    );
  }

  const clicks = moves.flatMap((move): Clicks[] => {
    const onCounters = resizings.get(move)?.flatMap(counterSpots) ?? [];
    const ways = [cellSpots(move), onCounters].find((each) => each.length > 0) ?? [[]];
    const label = capitalised(moveLabel(machine, move));
    return ways.map((spots) => ({ move, label, spots }));
  });
  const whole = arranged(parts, 'column', GAP);
  // Heaps keep their place in the pane as they shrink.
  const width = Math.max(whole.width, board ? 0 : PANE_WIDTH);
  return { ...whole, width, targets: targetsFor(clicks) };
}
