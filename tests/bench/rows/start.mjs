import { timed } from '../programs.mjs';
import { withinTimes } from '../results.mjs';
import { median, withProfile } from '../window.mjs';

const ROUNDS = 11;

export default function start() {
  return withProfile((flags) => {
    const secondsToPaint = (...args) => {
      const launched = Date.now();
      const { output } = timed([
        process.env.RIPOSTE_ELECTRON,
        'tests/bench/start/main.cjs',
        ...flags,
        ...args,
      ]);
      return (Number(output) - launched) / 1000;
    };
    const rounds = Array.from({ length: ROUNDS }, () => [secondsToPaint(), secondsToPaint('--empty')]);
    const [ours, empty] = [0, 1].map((index) => median(rounds.map((round) => round[index])));
    return [withinTimes('Start to Figure 1 drawn', ours, 'an empty window', empty, 1.5)];
  });
}
