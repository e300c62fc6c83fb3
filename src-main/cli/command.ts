import { parseArgs } from 'node:util';
import { InputError } from '../base/errors';

export const EXIT = {
  done: 0,
  doesNotHold: 1,
  badInput: 2,
  outOfReach: 3,
  internalError: 70,
  interrupted: 130,
} as const;

export interface Option {
  /** What the help calls the value. An option without one is a flag. */
  readonly value?: string;
  readonly short?: string;
  readonly help: string;
}

export interface Command {
  readonly summary: string;
  /** What follows the command's name: "[FILE] -o OUT". */
  readonly usage: string;
  /** Ends the help. */
  readonly details?: string;
  /** The most operands that it takes. */
  readonly operands: number;
  readonly options: Readonly<Record<string, Option>>;
  /** Gives the exit status, or nothing for 0. `InputError` ends with status 2, `OutOfReachError` with 3, a bug with 70. */
  run(args: Arguments): Promise<number | undefined> | number;
}

export class Arguments {
  constructor(
    readonly operands: readonly string[],
    private readonly values: Readonly<Record<string, string | boolean | undefined>>,
  ) {}

  flag(name: string): boolean {
    return this.values[name] === true;
  }

  text(name: string): string | undefined {
    const value = this.values[name];
    return typeof value === 'string' ? value : undefined;
  }

  choice<Choice extends string>(name: string, choices: readonly Choice[]): Choice | undefined {
    const text = this.text(name);
    const choice = choices.find((candidate) => candidate === text);
    if (text === undefined || choice) return choice;
    throw new InputError(
      `--${name} must be one of ${choices.map((item) => `"${item}"`).join(', ')}; found "${text}".`,
    );
  }

  integer(name: string, least: number, most: number): number | undefined {
    const text = this.text(name);
    return text === undefined ? undefined : wholeNumber(text, `--${name}`, least, most);
  }
}

export function wholeNumber(text: string, subject: string, least: number, most: number): number {
  if (/^\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
  throw new InputError(`${subject} must be a whole number from ${least} to ${most}; found "${text}".`);
}

export function parseArguments(name: string, command: Command, args: string[]): Arguments {
  const known: Partial<Record<string, Option>> = { ...command.options, help: { short: 'h', help: '' } };
  const options = Object.fromEntries(
    Object.entries(known).map(([long, option]) => [
      long,
      { type: option?.value ? 'string' : 'boolean', ...(option?.short && { short: option.short }) } as const,
    ]),
  );
  // Strict parsing would check the same things, but explain them in terms of Node.
  const { values, positionals, tokens } = parseArgs({ args, options, strict: false, tokens: true });
  const misuse = (fault: string): InputError => new InputError(`${fault} See "riposte ${name} --help".`);
  for (const token of tokens) {
    if (token.kind !== 'option') continue;
    if (!Object.hasOwn(known, token.name)) throw misuse(`There is no option ${token.rawName}.`);
    const missing = token.value === undefined || (!token.inlineValue && token.value.startsWith('--'));
    if (known[token.name]?.value && missing) throw misuse(`${token.rawName} needs a value.`);
    if (!known[token.name]?.value && token.value !== undefined)
      throw misuse(`${token.rawName} takes no value.`);
  }
  if (positionals.length > command.operands)
    throw misuse(`"${positionals[command.operands]}" is one argument too many.`);
  return new Arguments(positionals, values);
}
