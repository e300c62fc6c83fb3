import { equal } from 'node:assert/strict';
import { baseline, medians, riposte, timed } from '../programs.mjs';
import { withinTimes } from '../results.mjs';
import { seededTokenGame } from '../token-games.mjs';

export default function solveStart() {
  const input = seededTokenGame(50, 100, 1000);
  const [ours, bare] = medians(31, [riposte('solve'), input], [[process.execPath, '-e', '0']]);
  equal(ours.output, timed(baseline('token'), input).output);
  return [withinTimes('`riposte solve`, n = 50, m = 100', ours.seconds, '`node -e 0`', bare.seconds, 2)];
}
