import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { join, resolve } from 'node:path';
import { ensureElectron, SANDBOX_FLAGS } from '../../build/electron-runtime.mjs';
import { ensureSystemFor, hasDisplay } from '../../build/system.mjs';
import { fileError } from '../formats/file-error';
import { InputError } from '../games/errors';
import { EXIT, type Command } from './command';

/** This code runs from out/main. */
const PACKAGE_ROOT = join(__dirname, '../..');

function readable(path: string): string {
  if (path === '-') throw new InputError('The window opens a file, and cannot read standard input.');
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw fileError('read', path, error);
  }
  return resolve(path);
}

export const command: Command = {
  summary: 'Open the window',
  usage: '[FILE]',
  operands: 1,
  options: {},
  async run({ operands }) {
    const files = operands.map(readable);
    if (!hasDisplay) throw new InputError('There is no display to open a window on.');
    const { binary } = ensureElectron(PACKAGE_ROOT);
    ensureSystemFor(binary);
    // Editors built on Electron leave this set in their terminals.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const app = spawn(binary, [PACKAGE_ROOT, ...SANDBOX_FLAGS, ...files], { stdio: 'inherit', env });
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal));
    const [status] = (await once(app, 'exit')) as [number | null];
    return status ?? EXIT.interrupted;
  },
};
