import * as v from 'valibot';
import type { Session } from './session';
import type { Command } from './command';
import { editCommands } from './workspace/commands';
import { exportCommands } from './export/commands';
import { fileCommands } from './document/commands';
import { labCommands } from '../games/thrones/lab/commands';
import { newGameCommands } from './commands/new-games';
import { playCommands } from './modes/play/commands';
import { proveCommands } from './modes/prove/commands';
import { treeCommands } from './modes/explore/commands';
import { windowCommands } from './commands/window';

/** The IPC contract: everything that the window may ask of the main process. None of it takes a path. */
const COMMANDS = {
  ...treeCommands,
  ...proveCommands,
  ...playCommands,
  ...labCommands,
  ...editCommands,
  ...fileCommands,
  ...newGameCommands,
  ...exportCommands,
  ...windowCommands,
};

/** Those that are sent only when the user acts, never by the page on its own. */
const ACTIONS = new Set(Object.keys({ ...treeCommands, ...proveCommands, ...playCommands, ...editCommands }));
ACTIONS.delete('rewards');

export type CommandName = keyof typeof COMMANDS;
export type CommandInput<Name extends CommandName> = Parameters<(typeof COMMANDS)[Name]['run']>[1];
export type CommandResult<Name extends CommandName> = Awaited<ReturnType<(typeof COMMANDS)[Name]['run']>>;

/** Throws on a message of the wrong shape. A command that fails shows a notice and answers `undefined`. */
export function dispatch(session: Session, name: unknown, input: unknown): Promise<unknown> {
  if (typeof name !== 'string' || !Object.hasOwn(COMMANDS, name)) throw new Error('Unknown command');
  const { schema, run } = COMMANDS[name as CommandName] as Command<unknown, unknown>;
  const checked = v.parse(schema, input);
  // An error has been read by the time that the user does something else.
  if (session.notice?.tone === 'error' && ACTIONS.has(name)) session.notice = null;
  return session.perform(() => run(session, checked));
}
