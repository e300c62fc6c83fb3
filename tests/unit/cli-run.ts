import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { onTestFinished } from 'vitest';

export const CLI = resolve('out/main/cli.js');
export const FIGURE_1 = '4\n2\n10\n5\n3\n9\n7\n12\n2\n8\n6\n5\n13\n4\n';

/** Runs the built command. A string of arguments is split at spaces. */
export function riposte(args: string | string[], input = '', cwd?: string) {
  const list = typeof args === 'string' ? args.split(' ').filter(Boolean) : args;
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...list], {
    input,
    cwd,
    encoding: 'utf8',
  });
  return { status, stdout, stderr };
}

/** A folder that lasts as long as the current test. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}
