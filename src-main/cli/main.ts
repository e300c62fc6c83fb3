#!/usr/bin/env node
import { Command as Program, CommanderError } from 'commander';
import { description, version } from '../../package.json';
import { Arguments, EXIT } from '../base/arguments';
import { allKinds, type GameKind, type Subcommand, type Terminal } from '../games/registry';
import { chunksOf, readGames } from './input';
import { complain, flush, print, warnIgnored } from './output';
import { terminalWork } from './work';

/** Each is loaded only when it is run, which keeps start-up close to Node's own. */
const COMMANDS: NonNullable<GameKind['subcommands']> = {
  solve: () => import('./solve'),
  tree: () => import('./tree'),
  search: () => import('./search'),
  prove: () => import('./prove'),
  table: () => import('./table'),
  check: () => import('./check'),
  ...(Object.assign({}, ...allKinds().map(({ subcommands }) => subcommands)) as object),
  generate: () => import('./generate'),
  sheets: () => import('./sheets'),
  open: () => import('./open'),
};

const FOOTER = `
With no FILE, or "-", a command reads standard input.
Exit status: 0 done; 1 a proof or claim does not hold; 2 bad input or usage; 3 out of reach; 70 an internal error.`;

const terminal: Terminal = { work: terminalWork, print, complain, warnIgnored, chunksOf, readGames };

function addCommand(
  program: Program,
  name: string,
  command: Subcommand,
  onDone: (status: number) => void,
): void {
  const parser = program.command(name).description(command.summary).usage(command.usage);
  parser
    .showHelpAfterError(`See "riposte ${name} --help".`)
    .addHelpText('after', command.details ? `\n${command.details}` : '');
  if (command.operands === Infinity) parser.argument('[FILE...]');
  else for (let count = 0; count < command.operands; count++) parser.argument('[FILE]');
  const values: Record<string, string> = {};
  for (const [long, { short, value, help }] of Object.entries(command.options)) {
    parser.option(`${short ? `-${short}, ` : ''}--${long}${value ? ` <${value}>` : ''}`, help);
    // By event, since Commander would store --title and --no-title as one option.
    parser.on(`option:${long}`, (typed?: string) => (values[long] = typed ?? 'true'));
  }
  parser.action(async () => onDone(await command.run(new Arguments(parser.args, values), terminal)));
}

async function main(words: string[]): Promise<number> {
  let status: number = EXIT.done;
  const program = new Program('riposte')
    .description(description)
    .version(version, '-v, --version')
    .addHelpText('after', FOOTER)
    .configureHelp({ subcommandTerm: (command) => command.name() })
    .configureOutput({
      writeOut: (text) => print(text.trimEnd()),
      outputError: (text) => complain(text.replace(/^error: /, '').trimEnd()),
    })
    .showHelpAfterError(`The commands are ${Object.keys(COMMANDS).join(', ')}.`)
    .enablePositionalOptions()
    .exitOverride();
  for (const name of Object.hasOwn(COMMANDS, words[0]) ? [words[0]] : Object.keys(COMMANDS))
    addCommand(program, name, (await COMMANDS[name]()).command, (given) => (status = given));
  await program.parseAsync(words[0] === '-V' ? ['--version'] : words, { from: 'user' });
  return status;
}

const EXPECTED_ERRORS: Partial<Record<string, number>> = {
  InputError: EXIT.badInput,
  OutOfReachError: EXIT.outOfReach,
};

function statusOf(error: unknown): number {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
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
