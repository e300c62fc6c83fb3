import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { riposte } from './cli-run';

/** Each line has `args`, perhaps `stdin`, and the outcomes that would be right. */
const RECORDINGS = [
  'released/commands.jsonl',
  'rules.jsonl',
  'patterns.jsonl',
  'search.jsonl',
  'equilibria.jsonl',
];

describe.each(RECORDINGS)('%s', (name) => {
  const path = join('tests/fixtures', name);
  const lines = readFileSync(path, 'utf8').trim().split('\n');

  test.each(lines.map((line) => JSON.parse(line)))('riposte $args', ({ args, stdin, accept }) => {
    const { status, stdout, stderr } = riposte(args, stdin, dirname(path));
    const {
      says = '',
      out = stdout,
      json,
    } = accept.find((outcome) => outcome.status === status) ?? accept[0];
    expect(
      accept.map((outcome) => outcome.status),
      stderr,
    ).toContain(status);
    expect(stderr).toMatch(new RegExp(says, 'i'));
    expect(stdout).toBe(out);
    if (json)
      expect(
        stdout
          .trim()
          .split('\n')
          .map((line) => JSON.parse(line)),
      ).toMatchObject(json);
  });
});
