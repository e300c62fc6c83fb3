import { EXIT } from '../base/arguments';
import { InputError } from '../base/errors';
import { counted } from '../base/words';
import { FILE_TOO_LARGE, MAX_FILE_BYTES } from '../formats/limits';
import { decodeText } from '../formats/text';
import { checkCertificate, type Subcommand } from '../games/registry';
import { chunksOf } from './input';
import { complain, print, showProgress } from './output';

function readText(path: string | undefined): string {
  const chunks: Uint8Array[] = [];
  let size = 0;
  for (const chunk of chunksOf(path)) {
    size += chunk.length;
    if (size > MAX_FILE_BYTES) throw new InputError(FILE_TOO_LARGE);
    chunks.push(chunk);
  }
  return decodeText(Buffer.concat(chunks));
}

export const command: Subcommand = {
  summary: 'Verify a certificate from the rules of its game',
  usage: '[CERTIFICATE]',
  operands: 1,
  options: {},
  run(args) {
    const verdict = checkCertificate(readText(args.operands.at(0)), { report: showProgress });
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
