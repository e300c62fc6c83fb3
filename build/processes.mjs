import { spawn, spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** Something the user must put right. The message says how. */
export class SetupError extends Error {}

/** A program failed, and has already said why. */
export class ProgramFailed extends Error {
  /** @param {number} status */
  constructor(status) {
    super(`exit status ${status}`);
    this.status = status;
  }
}

export const isRoot = process.getuid?.() === 0;

/** @param {string} program */
export function findOnPath(program) {
  const endings = process.platform === 'win32' ? ['.exe', '.cmd', '.bat'] : [''];
  const folders = (process.env.PATH ?? '').split(delimiter);
  return folders
    .flatMap((folder) => endings.map((ending) => join(folder, program + ending)))
    .find(existsSync);
}

/**
 * Runs a program to its end, on this terminal.
 * @param {readonly string[]} command
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 */
export function run([program, ...args], options = {}) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit', ...options });
  if (error) throw new SetupError(`Could not run ${program}: ${error.message}`);
  if (status !== 0) throw new ProgramFailed(status ?? 1);
}

/**
 * Runs programs side by side, each to its end.
 * @param {readonly string[][]} commands
 */
export async function runTogether(commands) {
  const ends = commands.map(([program, ...args]) => once(spawn(program, args, { stdio: 'inherit' }), 'exit'));
  if ((await Promise.all(ends)).some(([status]) => status !== 0)) throw new ProgramFailed(1);
}

/**
 * What a program prints, or undefined if it fails.
 * @param {readonly string[]} command
 */
export function outputOf([program, ...args]) {
  const { status, stdout } = spawnSync(program, args, { encoding: 'utf8' });
  return status === 0 ? stdout : undefined;
}
