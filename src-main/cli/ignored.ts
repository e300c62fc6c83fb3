import type { Arguments } from './command';
import { complain } from './output';

/** Warns of each of these options that was given. `where` completes "does not apply": "to a tournament". */
export function warnIgnored(args: Arguments, names: readonly string[], where: string): void {
  for (const name of names) {
    if (args.flag(name) || args.text(name) !== undefined)
      complain(`--${name} does not apply ${where}, and is ignored.`);
  }
}
