import { deepEqual } from 'node:assert/strict';
import { baseline, gentourng, peakMemory, piped, riposte, timed } from '../programs.mjs';
import { fasterThanBaseline } from '../results.mjs';

/** Vertices, rules, and the number of tournaments with Grundy value 0, 1, 2 … */
const KNOWN = [
  [9, 'kings', [36569, 108326, 11428, 27615, 3572, 3884, 139, 3]],
  [9, 'any', [32831, 158671, 0, 34]],
  [10, 'kings', [2585585, 403065, 5407436, 361049, 857456, 88929, 29032, 504]],
];

function checkEnumeration([vertices, rules, counts]) {
  const { output, seconds } = timed(
    riposte('census', '--vertices', String(vertices), '--rules', rules, '--json'),
  );
  deepEqual(
    JSON.parse(output).grundy,
    Object.fromEntries([...counts.entries()].filter(([, count]) => count > 0)),
  );
  const work = `Built-in census of ${vertices} vertices, \`${rules}\``;
  return { work, figures: `${seconds.toPrecision(3)} s`, target: 'the known counts', holds: true };
}

function tally(lines) {
  const counts = {};
  for (const [value] of lines.matchAll(/\d+/g)) counts[value] = (counts[value] ?? 0) + 1;
  return counts;
}

export default function census() {
  const enumerated = KNOWN.map(checkEnumeration);
  const ours = timed(piped(gentourng(10), riposte('census', '--json')));
  const theirs = timed(piped(gentourng(10), baseline('thrones', 'grundy')));
  deepEqual(JSON.parse(ours.output).grundy, tally(theirs.output));
  const [at9, at10] = [9, 10].map((vertices) => peakMemory(gentourng(vertices), 'census'));
  return [
    fasterThanBaseline('Census of `gentourng 10`, through a pipe', ours.seconds, theirs.seconds, 10),
    {
      work: 'Peak memory for that',
      figures: `${at10} MiB; ${at9} MiB for \`gentourng 9\`, a stream 64 times shorter`,
      target: 'flat (under 2×)',
      holds: at10 < 2 * at9,
    },
    ...enumerated,
  ];
}
