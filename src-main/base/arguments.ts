import { wholeNumber } from './counts';
import { InputError } from './errors';

export const EXIT = {
  done: 0,
  doesNotHold: 1,
  badInput: 2,
  outOfReach: 3,
  internalError: 70,
  interrupted: 130,
} as const;

export interface Flag {
  /** What the help calls the value. A flag without one is a switch. */
  readonly value?: string;
  readonly short?: string;
  readonly help: string;
}

/** What was typed after a command's name. A switch that was given has the value "true". */
export class Arguments {
  constructor(
    readonly operands: readonly string[],
    readonly values: Readonly<Partial<Record<string, string>>>,
  ) {}

  flag(name: string): boolean {
    return this.values[name] !== undefined;
  }

  text(name: string): string | undefined {
    return this.values[name];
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

  required(name: string, least: number, most: number): number {
    const number = this.integer(name, least, most);
    if (number === undefined) throw new InputError(`Give the number of ${name} with --${name}.`);
    return number;
  }
}
