import { EXIT, type Arguments } from '../base/arguments';
import { InputError, OutOfReachError } from '../base/errors';
import { exactText } from '../base/exact';
import { writeWhole } from '../base/files';
import { counted } from '../base/words';
import { DRAWN, type Line, type Rules } from '../core/rules';
import { countLeaves, outcomeOf, shareDone, stepsOf } from '../core/search/run';
import {
  ALGORITHMS,
  pathOf,
  Searcher,
  searchObstacle,
  TIES,
  type SearchSettings,
  type SearchStep,
} from '../core/search/steps';
import { ALGORITHM_NAMES, Teller } from '../core/search/telling';
import { TreeNode } from '../core/tree/node';
import { PLAIN_STYLE } from '../figures/drawing/palette';
import { PICTURE_FORMATS, writeExport } from '../figures/export';
import { PAPERS } from '../figures/paper';
import { exerciseSheet, searchSlides, stepSheet } from '../figures/search/pages';
import { exportablePages, exportableTree } from '../figures/tree-export';
import type { TreeSheet } from '../figures/tree-pages';
import { DIRECTIONS } from '../figures/tree/figure';
import type { Subcommand } from '../games/registry';
import { openSolution, rulesOf, solve, unsolved } from '../games/registry';
import { destinationOf, titleOf } from './destination';
import { GAME_OPTIONS, readOneGame } from './input';
import { complain, print, warnIgnored } from './output';
import { terminalWork } from './work';

const MOST_LISTED = 5_000_000;

function settingsFor(args: Arguments, rules: Rules): SearchSettings {
  const wanted = args.choice('algorithm', ALGORITHMS);
  const algorithm =
    wanted ?? (['alpha-beta', 'minimax'] as const).find((each) => !searchObstacle(rules, each)) ?? 'backward';
  const obstacle = searchObstacle(rules, wanted ?? 'alpha-beta');
  if (obstacle && wanted) throw new InputError(obstacle);
  if (obstacle)
    complain(
      `Alpha-beta does not apply to this game, so this is ${ALGORITHM_NAMES[algorithm].toLowerCase()}.`,
    );
  if (algorithm !== 'alpha-beta')
    warnIgnored(args, ['ties'], `to ${ALGORITHM_NAMES[algorithm].toLowerCase()}`);
  if (args.flag('reverse') && args.flag('best-first'))
    throw new InputError('Give --reverse or --best-first, not both.');
  return {
    algorithm,
    ties: args.choice('ties', TIES) ?? 'cut',
    order: args.flag('reverse') ? 'reversed' : args.flag('best-first') ? 'best' : 'given',
  };
}

function* watched(searcher: Searcher): Generator<SearchStep> {
  for (const step of stepsOf(searcher)) {
    if (step.index % 4096 === 0) terminalWork.report(shareDone(step), 'Searching');
    yield step;
  }
}

function report(root: TreeNode, { settings }: Searcher): object {
  // Backward induction looks at the leaves in the order that minimax does, but has no steps for them.
  const searcher = new Searcher(
    root.solved,
    settings.algorithm === 'backward' ? { ...settings, algorithm: 'minimax' } : settings,
  );
  const leaves: Line[] = root.isOver ? [[]] : [];
  let [last, size] = [searcher.first, 0];
  for (last of watched(searcher)) {
    const leaf = last.kind === 'take' ? last.visit.seen?.item : undefined;
    if (leaf?.moves.length !== 0) continue;
    leaves.push([...pathOf(last).slice(1), leaf].map(({ move }) => move));
    if ((size += last.depth + 1) > 10 * MOST_LISTED || leaves.length > MOST_LISTED)
      throw new OutOfReachError('This search looks at too many leaves to list.');
  }
  const { value = DRAWN, choice = null, cuts } = last.visit;
  const worth =
    root.rules.stakes === 'general-sum' ? { payoffs: value.map(exactText) } : { value: exactText(value[0]) };
  return { ...worth, move: choice, cuts, leaves };
}

function printSteps(root: TreeNode, searcher: Searcher): void {
  const teller = new Teller(root.solved.game, searcher.settings);
  let last = searcher.first;
  for (last of watched(searcher)) {
    const { heading, text } = teller.tell(last);
    print(`${'  '.repeat(Math.min(last.depth, 20))}${last.index + 1}. ${heading}. ${text}`);
  }
  const all = teller.prunes && outcomeOf(countLeaves(root));
  print(
    `${counted(last.visit.leaves, 'leaf', 'leaves')} looked at${all ? `, where minimax looks at ${all}` : ''}.`,
  );
}

async function draw(root: TreeNode, searcher: Searcher, args: Arguments): Promise<void> {
  const { path, ending } = destinationOf(args, PICTURE_FORMATS);
  const style = { ...PLAIN_STYLE, palette: args.choice('palette', ['colour', 'textbook']) ?? 'colour' };
  const sheet = {
    root,
    searcher,
    style,
    title: titleOf(args),
    display: { direction: args.choice('direction', DIRECTIONS) },
  };
  const wanted = args.integer('step', 1, Number.MAX_SAFE_INTEGER);
  const stepWanted = (): SearchStep => {
    let step = searcher.first;
    for (step of watched(searcher)) if (step.index + 1 === wanted) return step;
    if (wanted) throw new InputError(`This search has only ${counted(step.index + 1, 'step')}.`);
    return step;
  };
  const tree = (): TreeSheet =>
    args.flag('worksheet') || args.flag('key')
      ? exerciseSheet(sheet, args.flag('key'))
      : stepSheet(sheet, stepWanted());
  const item = args.flag('slides')
    ? exportablePages(searchSlides(sheet), ending, 2)
    : exportableTree(tree(), ending, 2, args.choice('page', PAPERS));
  await writeWhole(path, await writeExport(item));
}

const PICTURE_OPTIONS = {
  step: { value: 'N', help: 'Draw this step, and not the last' },
  slides: { help: 'Draw every step, a slide each, as .pdf or .tex' },
  worksheet: { help: 'Draw the tree with blanks to fill in' },
  key: { help: 'The answer key of --worksheet' },
  page: { value: PAPERS.join('|'), help: 'Fit pages of this size' },
  direction: { value: DIRECTIONS.join('|'), help: 'Which way the tree grows' },
  palette: { value: 'colour|textbook', help: 'textbook is black and white' },
  title: { value: 'TEXT', help: "The heading (default: the file's name)" },
};

export const command: Subcommand = {
  summary: 'Step through alpha-beta, minimax or backward induction',
  usage: '[FILE] [--json | -o OUT]',
  operands: 1,
  options: {
    algorithm: { value: ALGORITHMS.join('|'), help: 'Default: alpha-beta, where it applies' },
    ties: { value: TIES.join('|'), help: 'Whether to cut when alpha equals beta (default: cut)' },
    reverse: { help: 'Try the moves from last to first' },
    'best-first': { help: 'Try the best move first' },
    json: { help: 'Print the value, the move and the leaves looked at' },
    output: { short: 'o', value: 'OUT', help: 'Draw the search, as .svg .png .pdf or .tex' },
    ...PICTURE_OPTIONS,
    ...GAME_OPTIONS,
  },
  async run(args) {
    const spec = await readOneGame(args);
    const settings = settingsFor(args, rulesOf(spec));
    const root = new TreeNode(
      openSolution(settings.order === 'best' ? await solve(spec, terminalWork) : unsolved(spec)),
    );
    const searcher = new Searcher(root.solved, settings);
    if (args.flag('output')) await draw(root, searcher, args);
    else warnIgnored(args, Object.keys(PICTURE_OPTIONS), 'without -o');
    if (args.flag('json')) print(JSON.stringify(report(root, searcher)));
    else if (!args.flag('output')) printSteps(root, searcher);
    return EXIT.done;
  },
};
