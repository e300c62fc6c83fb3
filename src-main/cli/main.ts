#!/usr/bin/env node
import { InputError } from '../base/errors';
import { EXIT, parseArguments, type Command } from './command';
import { complain, flush, print } from './output';

/** Each is loaded only when it is run, which keeps start-up close to Node's own. */
const COMMANDS: Record<string, () => Promise<{ command: Command }>> = {
  solve: () => import('./solve'),
  tree: () => import('./tree'),
  prove: () => import('./prove'),
  check: () => import('./check'),
  claim: () => import('../games/thrones/lab/claim-command'),
  census: () => import('../games/thrones/lab/census-command'),
  generate: () => import('./generate'),
  open: () => import('./open'),
};

async function main([name = '', ...rest]: string[]): Promise<number> {
  if (Object.hasOwn(COMMANDS, name)) {
    const { command } = await COMMANDS[name]();
    const args = parseArguments(name, command, rest);
    if (!args.flag('help')) return (await command.run(args)) ?? EXIT.done;
    print((await import('./help')).commandHelp(name, command));
    return EXIT.done;
  }
  if (name === 'help' && rest.length > 0) return main([rest[0], '--help']);
  const { overview, VERSION } = await import('./help');
  if (['--version', '-V', '-v'].includes(name)) print(VERSION);
  else if (['--help', '-h', 'help'].includes(name)) print(await overview(COMMANDS));
  else if (name === '') throw new InputError(`A command is needed.\n\n${await overview(COMMANDS)}`);
  else
    throw new InputError(
      `There is no command "${name}". The commands are ${Object.keys(COMMANDS).join(', ')}.`,
    );
  return EXIT.done;
}

const EXPECTED_ERRORS: Partial<Record<string, number>> = {
  InputError: EXIT.badInput,
  OutOfReachError: EXIT.outOfReach,
};

function statusOf(error: unknown): number {
  const { name, message } = error instanceof Error ? error : new Error(String(error));
  if (name === 'CancelledError') return EXIT.interrupted;
  const status = EXPECTED_ERRORS[name];
  complain(status ? message : `Internal error, through no fault of the input: ${message}`);
  return status ?? EXIT.internalError;
}

void main(process.argv.slice(2))
  .catch(statusOf)
  .then((status) => {
    flush();
    process.exit(status);
  });
