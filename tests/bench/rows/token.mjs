import { equal } from 'node:assert/strict';
import { seededTokenGame } from '../token-games.mjs';
import { baseline, medians, riposte } from '../programs.mjs';
import { fasterThanBaseline } from '../results.mjs';

export default function token() {
  const program = baseline('token', '--margin');
  // Small rewards settle into a period within a few plies. Large ones take longer, and make a longer file.
  return [100, 1e9].map((largest) => {
    const input = seededTokenGame(1000, 10_000, largest);
    const [ours, theirs] = medians(3, [riposte('solve', '--json'), input], [program, input]);
    const { winner, margin } = JSON.parse(ours.output);
    equal(`${winner} ${margin}\n`, theirs.output);
    const work = `Token game, n = 1,000, m = 10,000, rewards up to ${largest.toLocaleString('en')}`;
    return fasterThanBaseline(work, ours.seconds, theirs.seconds, 3);
  });
}
