import { equal } from 'node:assert/strict';
import { baseline, medians, peakMemory, riposte, timed } from '../programs.mjs';
import { fasterThanBaseline } from '../results.mjs';

export default function connectFour() {
  const [ours] = medians(5, [riposte('solve', '--game', 'connect-four:5x5')]);
  // The baseline needs about 3 GiB.
  const theirs = timed(baseline('connect-four', '5', '5'));
  equal(ours.output, theirs.output);
  const larger = ['solve', '--game', 'connect-four:6x5'];
  const { output, seconds } = timed(riposte(...larger));
  return [
    fasterThanBaseline('Connect Four, 5 × 5', ours.seconds, theirs.seconds, 50),
    {
      work: 'Connect Four, 6 × 5',
      figures: `${seconds.toPrecision(3)} s, ${peakMemory(['true'], ...larger)} MiB`,
      target: 'a draw',
      holds: output === 'draw\n',
    },
  ];
}
