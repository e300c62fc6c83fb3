import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { accessSync, constants } from 'node:fs';
import { join } from 'node:path';
import { EXIT } from '../base/flags';
import { InputError } from '../base/errors';
import { pathOfArgument } from '../platform/node/file-argument';
import { fileError } from '../platform/node/file-error';
import type { Subcommand } from '../games/registry';
import {
  binaryIn,
  downloadElectron,
  findElectron,
  NoElectronError,
  SANDBOX_FLAGS,
} from './electron-package.mjs';

/** This code runs from out/main. */
const PACKAGE_ROOT = join(__dirname, '../..');

function readable(argument: string): string {
  if (argument === '-') throw new InputError('The window opens a file, and cannot read standard input.');
  const path = pathOfArgument(argument);
  try {
    accessSync(path, constants.R_OK);
  } catch (error) {
    throw fileError('read', argument, error);
  }
  return path;
}

function windowCommand(): string[] {
  // In a Linux package, the command line runs on the window's own program.
  if (process.versions.electron) return [process.execPath];
  try {
    return [binaryIn(findElectron(PACKAGE_ROOT) ?? downloadElectron(PACKAGE_ROOT)), PACKAGE_ROOT];
  } catch (error) {
    throw error instanceof NoElectronError ? new InputError(error.message) : error;
  }
}

export const command: Subcommand = {
  summary: 'Open the window',
  usage: '[FILE]',
  operands: 1,
  options: {},
  async run({ operands }) {
    const files = operands.map(readable);
    if (process.platform === 'linux' && !process.env.DISPLAY && !process.env.WAYLAND_DISPLAY)
      throw new InputError('There is no display to open a window on.');
    const [program, ...args] = windowCommand();
    // A Linux package's command sets this, and so do the terminals of editors built on Electron.
    const env = { ...process.env, ELECTRON_RUN_AS_NODE: undefined };
    const app = spawn(program, [...args, ...SANDBOX_FLAGS, ...files], { stdio: 'inherit', env });
    for (const signal of ['SIGINT', 'SIGTERM'] as const) process.on(signal, () => app.kill(signal));
    const [status] = (await once(app, 'exit')) as [number | null];
    return status ?? EXIT.interrupted;
  },
};
