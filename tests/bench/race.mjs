import { equal } from 'node:assert/strict';
import { readFileSync } from 'node:fs';
import { baseline, medians, riposte, timed } from './programs.mjs';

/** Solves a file of tournaments with the product and with the baseline, and gives the seconds that each took. */
export function raceThrones(file, question, ...options) {
  const input = readFileSync(`tests/bench/inputs/${file}`);
  const [ours] = medians(5, [riposte('solve', ...options), input]);
  const theirs = timed(baseline('thrones', question), input);
  equal(ours.output, theirs.output);
  return [ours.seconds, theirs.seconds];
}
