import { equal } from 'node:assert/strict';
import { medians, riposte } from '../programs.mjs';
import { withinTimes } from '../results.mjs';

/** Each has a file of rules in inputs/, and a script in baselines/ that is given the same start. */
const GAMES = [
  ['Rules: three heaps, 1,000,000 positions', 'counters', ['--grundy'], '99'],
  ['Rules: three in a row on 5 × 3, 743,910 positions', 'board', [], '.O.............'],
];

export default function rules() {
  return GAMES.map(([work, name, flags, start]) => {
    const [ours, theirs] = medians(
      5,
      [riposte('solve', ...flags, `tests/bench/inputs/${name}.rules`)],
      [[process.execPath, `tests/bench/baselines/${name}.mjs`, start]],
    );
    equal(ours.output, theirs.output);
    return withinTimes(work, ours.seconds, 'a script', theirs.seconds, 5);
  });
}
