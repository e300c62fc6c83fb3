// Three in a row, on a board of 5 by 3 given row by row. A plain memoised script, which solves every position.
const WIDTH = 5;
const HEIGHT = 3;
const board = [...process.argv[2]].map((mark) => '.XO'.indexOf(mark));
const known = new Map();

const lines = [];
for (let row = 0; row < HEIGHT; row++)
  for (let column = 0; column < WIDTH; column++)
    for (const [across, up] of [
      [1, 0],
      [0, 1],
      [1, 1],
      [-1, 1],
    ]) {
      const last = column + 2 * across;
      if (last >= 0 && last < WIDTH && row + 2 * up < HEIGHT)
        lines.push([0, 1, 2].map((step) => (row + step * up) * WIDTH + column + step * across));
    }

/** For the player to move: 1 for a win, 0 for a draw and −1 for a loss. */
function value(me) {
  const key = board.reduce((sum, mark) => 3 * sum + mark, 0);
  if (known.has(key)) return known.get(key);
  let best = -1;
  if (!lines.some((line) => line.every((cell) => board[cell] === 3 - me))) {
    if (!board.includes(0)) best = 0;
    for (let cell = 0; cell < board.length; cell++) {
      if (board[cell] !== 0) continue;
      board[cell] = me;
      best = Math.max(best, -value(3 - me));
      board[cell] = 0;
    }
  }
  known.set(key, best);
  return best;
}

console.log([2, 'draw', 1][value(1) + 1]);
if (process.env.VERBOSE) console.error(`${known.size} positions`);
