import { EXIT } from '../base/arguments';
import { CancelledError } from '../base/errors';
import { writeWhole } from '../base/files';
import { solve, type Solution, type Subcommand } from '../games/registry';
import { runHere } from '../jobs/jobs';
import { destinationOf, titleOf } from './destination';
import { GAME_OPTIONS, readOneGame } from './input';
import { showProgress, warnIgnored } from './output';
import { terminalWork } from './work';

/** Turns Ctrl-C into a cancellation, so that the unfinished file is removed. */
async function writeCertificate(solution: Solution, path: string): Promise<void> {
  let interrupted = false;
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => (interrupted = true));
  const report = (fraction: number, stage: string): void => {
    if (interrupted) throw new CancelledError();
    showProgress(fraction, stage);
  };
  await writeWhole(path, await runHere('certificate', solution, { report }));
}

export const command: Subcommand = {
  summary: 'Write the proof, as a certificate or for reading',
  usage: '[FILE] -o OUT',
  operands: 1,
  options: {
    output: { short: 'o', value: 'OUT', help: '.json for a certificate; .html or .tex for a handout' },
    title: { value: 'TEXT', help: "The handout's heading (default: the file's name)" },
    ...GAME_OPTIONS,
  },
  async run(args) {
    const { path, ending } = destinationOf(args, ['json', 'html', 'tex']);
    if (ending === 'json') warnIgnored(args, ['title'], 'to a certificate');
    const solution = await solve(await readOneGame(args), terminalWork);
    if (ending === 'json') await writeCertificate(solution, path);
    else
      await writeWhole(
        path,
        await runHere('handout', { solution, title: titleOf(args), format: ending }, terminalWork),
      );
    return EXIT.done;
  },
};
