// The yardstick for reading and solving a nested list.
import { readFileSync } from 'node:fs';

function value(node, isMax) {
  if (typeof node === 'number') return node;
  let best = isMax ? -Infinity : Infinity;
  for (const child of node)
    best = isMax ? Math.max(best, value(child, false)) : Math.min(best, value(child, true));
  return best;
}

process.stdout.write(`${value(JSON.parse(readFileSync(0, 'utf8')), true)}\n`);
