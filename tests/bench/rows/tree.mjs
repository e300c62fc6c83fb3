import { equal } from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { medians, peakMemory, riposte, timed } from '../programs.mjs';
import { withinTimes } from '../results.mjs';

const listOf = (depth, branching) =>
  timed(riposte('generate', 'tree', '--depth', `${depth}`, '--branching', `${branching}`, '--seed', '1'))
    .output;

function memoryFor(list) {
  writeFileSync('.cache/bench/tree.txt', list);
  return peakMemory(['cat', '.cache/bench/tree.txt'], 'solve');
}

export default function tree() {
  const script = [process.execPath, 'tests/bench/baselines/minimax.mjs'];
  const races = [
    [6, 10],
    [20, 2],
  ].map(([depth, branching]) => {
    const list = listOf(depth, branching);
    const [ours, theirs] = medians(7, [riposte('solve'), list], [script, list]);
    equal(ours.output, theirs.output);
    return withinTimes(
      `A nested list of ${branching}^${depth} leaves`,
      ours.seconds,
      'a script',
      theirs.seconds,
      3,
    );
  });
  // A tiny tree shows what the process takes before any leaf.
  const lists = [3, 5, 6].map((depth) => listOf(depth, 10));
  const growth = ([bare, small, large]) => [large - bare, small - bare];
  const [time, lessTime] = growth(
    medians(11, ...lists.map((list) => [riposte('solve'), list])).map(({ seconds }) => seconds),
  );
  const [memory, lessMemory] = growth(lists.map(memoryFor));
  return [
    ...races,
    withinTimes('10^6 leaves, beyond start-up', time, '10^5 leaves', lessTime, 13),
    {
      work: 'Memory for those, beyond start-up',
      figures: `${memory} MiB; 10^5 leaves ${lessMemory} MiB`,
      ratio: `${(memory / lessMemory).toFixed(1)}× as much`,
      target: 'at most 13×',
      holds: memory <= 13 * lessMemory,
    },
  ];
}
