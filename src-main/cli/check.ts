import { EXIT } from '../base/flags';
import { counted } from '../base/words';
import type { Subcommand } from '../games/registry';
import { checkText } from '../jobs/check-file';
import { readText } from './input';
import { complain, print, showProgress } from './output';

export const command: Subcommand = {
  summary: 'Verify a certificate from the rules of its game',
  usage: '[CERTIFICATE]',
  operands: 1,
  options: {},
  async run(args) {
    const verdict = await checkText(await readText(args.operands.at(0)), { report: showProgress });
    if (!verdict.valid) {
      complain(`The certificate does not hold. ${verdict.step}: ${verdict.reason}`);
      return EXIT.doesNotHold;
    }
    print(`The certificate holds: ${verdict.conclusion} (${counted(verdict.steps, 'step')}).`);
    print(verdict.theorems.length > 0 ? 'Theorems used:' : 'Theorems used: none.');
    for (const theorem of verdict.theorems) print(`- ${theorem}`);
    return EXIT.done;
  },
};
