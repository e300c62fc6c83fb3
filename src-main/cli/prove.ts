import { EXIT } from '../base/arguments';
import { CancelledError } from '../base/errors';
import { writeWhole } from '../base/files';
import { TreeNode } from '../core/tree/node';
import { PAPERS } from '../figures/paper';
import { openSolution, solve, type Solution, type Subcommand } from '../games/registry';
import { runHere } from '../jobs/jobs';
import { HANDOUT_FORMATS, printableProof, writePrintable } from '../proofs/handout/export';
import { destinationOf, titleOf } from './destination';
import { GAME_OPTIONS, readOneNotedGame } from './input';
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
    output: { short: 'o', value: 'OUT', help: '.json for a certificate; .pdf, .html or .tex for a handout' },
    title: { value: 'TEXT', help: "The handout's heading (default: the file's name)" },
    method: { value: 'cases|induction', help: 'How the handout proves it (default: cases)' },
    page: { value: 'a4|letter', help: 'The size of its pages (default: a4)' },
    slides: { help: 'A step a slide, as .pdf or as .tex for beamer' },
    palette: { value: 'colour|textbook', help: 'textbook is black and white' },
    ...GAME_OPTIONS,
  },
  async run(args) {
    const { path, ending } = destinationOf(args, ['json', ...HANDOUT_FORMATS]);
    if (ending === 'json')
      warnIgnored(args, ['title', 'method', 'page', 'slides', 'palette'], 'to a certificate');
    const paper = args.flag('slides') ? 'slide' : (args.choice('page', PAPERS) ?? 'a4');
    const options = {
      title: titleOf(args),
      method: args.choice('method', ['cases', 'induction']) ?? 'cases',
      palette: args.choice('palette', ['colour', 'textbook']) ?? 'colour',
    };
    const { spec, notes = [] } = await readOneNotedGame(args);
    const solution = await solve(spec, terminalWork);
    if (ending === 'json') await writeCertificate(solution, path);
    else {
      const printable = printableProof(
        new TreeNode(openSolution(solution)),
        { ...options, notes },
        ending,
        paper,
      );
      await writeWhole(path, await writePrintable(printable));
    }
    return EXIT.done;
  },
};
