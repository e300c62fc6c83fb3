import { generated, medians, peakMemory, riposte } from '../programs.mjs';
import { withinTimes } from '../results.mjs';

const fourOf = (vertices) => [1, 2, 3, 4].map((seed) => generated('thrones', vertices, seed)).join('');

export default function winnerAt32() {
  const [small, large] = [fourOf(28), fourOf(32)];
  const [at28, at32] = medians(3, [riposte('solve'), small], [riposte('solve'), large]);
  const peak = peakMemory(['echo', large], 'solve');
  return [
    withinTimes(
      'Thrones winner, 4 random tournaments of 32 vertices',
      at32.seconds,
      '28 vertices',
      at28.seconds,
      25,
    ),
    { work: 'Peak memory for those', figures: `${peak} MiB`, target: 'under 1 GiB', holds: peak < 1024 },
  ];
}
