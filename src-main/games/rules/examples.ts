// Games of rules that come with Riposte.
import type { Example } from '../kind';
import { rulesSpec } from './spec';

/** What New… offers to change. Each shows one more part of the language. */
export const STARTING_POINTS = [
  {
    value: 'One heap',
    help: 'Take 1, 3 or 4 counters.',
    text: `# Take 1, 3 or 4 counters.
start n = 20
move take k in {1, 3, 4}: n = n - k`,
  },
  {
    value: 'Two heaps',
    help: 'Take from one heap, or shift a counter to the other.',
    text: `# Take any number of counters from b, or shift one from a to b.
start a = 3, b = 5
move take k in 1..b: b = b - k
move shift: a = a - 1, b = b + 1`,
  },
  {
    value: 'Marks on a board',
    help: 'Tic-tac-toe, with a board and a goal to change.',
    text: `# Mark an empty cell. Three of your marks in a line win.
board 3 by 3
move mark c in cells where board[c] = 0: board[c] = me
win if some line in lines(3): all c in line: board[c] = me  # Three are in a line
draw if no c in cells: board[c] = 0  # The board is full`,
  },
  {
    value: 'Pieces that move',
    help: 'Slide a piece forwards along its row.',
    text: `# Slide a piece of yours towards the other in its row, but not past it.
board 5 by 2: "X...O", "X..O."
let ahead(c, d) = row(d) = row(c) and (if me = 1 then col(d) > col(c) else col(d) < col(c))
let clear(c, d) = board[d] = 0 and all e in between(c, d): board[e] = 0
move slide c, d in cells where board[c] = me and ahead(c, d) and clear(c, d):
  board[c] = 0, board[d] = me`,
  },
];

const example = (title: string, blurb: string, text: string): Example => ({
  title,
  blurb,
  game: () => rulesSpec(`# ${title}: ${text}`),
});

export const EXAMPLES = [
  example(
    'Wythoff’s game',
    'Two heaps, and the golden ratio.',
    `take any number from one heap, or the same number from both.
start a = 7, b = 10
move first k in 1..a: a = a - k
move second k in 1..b: b = b - k
move both k in 1..min(a, b): a = a - k, b = b - k`,
  ),
  example(
    'Fibonacci Nim',
    'Take up to twice what was just taken.',
    `take at most twice as many as were just taken. The first move may not take them all.
let size = 20
start n = size, most = size - 1
move take k in 1..most: n = n - k, most = min(2 * k, n - k)`,
  ),
  example(
    'Grundy’s game',
    'Split a heap into unequal parts.',
    `split any heap into two of different sizes.
start n = 12
move split k in 1..(n - 1) div 2: heaps k, n - k`,
  ),
  example(
    'Cram',
    'Dominoes, either way up.',
    `cover two empty cells that share a side.
board 4 by 3
move cover c in cells, d in neighbours(c)
  where board[c] = 0 and board[d] = 0 and col(c) + row(c) < col(d) + row(d):
  board[c] = X, board[d] = X`,
  ),
  example(
    'Toads and Frogs',
    'Step or hop, and never turn back.',
    `X goes right and O goes left, to an empty cell. Step, or hop over one of the other’s.
board 7 by 1: "XX...OO"
let gain(c, d) = if me = 1 then col(d) - col(c) else col(c) - col(d)
let free(c, d) = board[c] = me and board[d] = 0
move step c, d in cells where free(c, d) and gain(c, d) = 1:
  board[c] = 0, board[d] = me
move hop c, d in cells where free(c, d) and gain(c, d) = 2 and (all e in between(c, d): board[e] = you):
  board[c] = 0, board[d] = me`,
  ),
];
