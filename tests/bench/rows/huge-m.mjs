import { deepEqual } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { medians, riposte, timed } from '../programs.mjs';
import { withinTimes } from '../results.mjs';
import { assignment, seededTokenGame } from '../token-games.mjs';

function checkFixtures() {
  const lines = readFileSync('tests/fixtures/token.jsonl', 'utf8').trim().split('\n');
  for (const { weights, moves, winner, margin } of lines.map((line) => JSON.parse(line))) {
    const rewards = weights.flat().filter((reward) => reward !== null);
    const { output } = timed(riposte('solve', '--json'), assignment(weights.length, moves, rewards));
    deepEqual(JSON.parse(output), { winner, margin });
  }
  return {
    work: 'Recorded token games, m up to 10^18',
    figures: `${lines.length} agree`,
    target: 'all',
    holds: true,
  };
}

export default function hugeM() {
  const runs = [100n, 10n ** 18n].map((moves) => [riposte('solve'), seededTokenGame(50, moves, 1e9)]);
  const [short, long] = medians(21, ...runs);
  return [
    withinTimes('Token game, n = 50, m = 10^18', long.seconds, 'm = 100', short.seconds, 2),
    checkFixtures(),
  ];
}
