import { EXIT, type Arguments } from '../base/flags';
import { InputError, OutOfReachError } from '../base/errors';
import { exactText } from '../base/exact';
import { counted } from '../base/words';
import { checkNothingHidden, type Line, type Rules } from '../core/rules';
import { TIES } from '../core/search/algorithm';
import {
  algorithmFor,
  algorithmOf,
  ALGORITHMS,
  PLAIN_ALPHA_BETA,
  type SearchSettings,
} from '../core/search/algorithms/all';
import { countLeaves, outcomeOf, shareDone, stepsOf } from '../core/search/run';
import { Searcher } from '../core/search/searcher';
import { leafAt, pathOf, valueAt, type SearchStep, type Stepper } from '../core/search/steps';
import { TreeNode } from '../core/tree/node';
import type { NumberedGame, Subcommand } from '../games/registry';
import { openSolution, rulesOf, solve, unsolved } from '../games/registry';
import { destinationOf, exportFlags, exportGame } from './export';
import { GAME_OPTIONS, readOneGame } from './input';
import { complain, print, warnIgnored } from './output';
import { terminalWork } from './work';

const MOST_LISTED = 5_000_000;

function settingsFor(args: Arguments<typeof SEARCH_FLAGS>, rules: Rules): SearchSettings {
  checkNothingHidden(rules);
  const wanted = args.flags.algorithm;
  const algorithm = wanted ?? algorithmFor(rules);
  const { name, obstacle, options } = algorithmOf(algorithm);
  const refusal = obstacle(rules);
  if (refusal) throw new InputError(refusal);
  if (!wanted && algorithm !== PLAIN_ALPHA_BETA.algorithm)
    complain(`Alpha-beta does not apply to this game, so this is ${name.toLowerCase()}.`);
  if (!options.includes('ties')) warnIgnored(args, ['ties'], `to ${name.toLowerCase()}`);
  return {
    algorithm,
    ties: args.flags.ties ?? 'cut',
    order: args.flags.reverse ? 'reversed' : args.flags['best-first'] ? 'best' : 'given',
  };
}

function* watched(stepper: Stepper): Generator<SearchStep> {
  for (const step of stepsOf(stepper)) {
    if (step.index % 4096 === 0) terminalWork.report(shareDone(step), 'Searching');
    yield step;
  }
}

function report(root: TreeNode, searcher: Searcher): object {
  const leaves: Line[] = root.isOver ? [[]] : [];
  let last = searcher.first;
  let size = 0;
  for (last of watched(searcher.unabridged)) {
    const leaf = leafAt(last);
    if (!leaf) continue;
    leaves.push([...pathOf(last).slice(1), leaf].map(({ move }) => move));
    size += last.depth + 1;
    if (size > 10 * MOST_LISTED || leaves.length > MOST_LISTED)
      throw new OutOfReachError('This search looks at too many leaves to list.');
  }
  const { choice = null, cuts } = last.visit;
  const numbers = root.valueKind.numbers(valueAt(last.visit)).map(exactText);
  const worth = numbers.length > 1 ? { payoffs: numbers } : { value: numbers[0] };
  return { ...worth, move: choice, cuts, leaves };
}

function printSteps(root: TreeNode, searcher: Searcher): void {
  let last = searcher.first;
  for (last of watched(searcher)) {
    const { heading, text } = searcher.explain(last);
    print(`${'  '.repeat(Math.min(last.depth, 20))}${last.index + 1}. ${heading}. ${text}`);
  }
  const all = searcher.algorithm.cuts && outcomeOf(countLeaves(root));
  print(
    `${counted(last.visit.leaves, 'leaf', 'leaves')} looked at${all ? `, where minimax looks at ${all}` : ''}.`,
  );
}

const SUBJECTS = ['search', 'search-slides', 'search-worksheet', 'search-key'];

const SEARCH_FLAGS = {
  algorithm: { choices: ALGORITHMS, help: 'Default: alpha-beta, where it applies' },
  ties: { choices: TIES, help: 'Whether to cut when alpha equals beta (default: cut)' },
  reverse: { help: 'Try the moves from last to first', conflicts: ['best-first'] },
  'best-first': { help: 'Try the best move first' },
  json: { help: 'Print the value, the move and the leaves looked at' },
};

const PICTURE_FLAGS = {
  ...exportFlags(SUBJECTS),
  slides: { help: 'Draw every step, a slide each, as .pdf or .tex' },
  worksheet: { help: 'Draw the tree with blanks to fill in' },
  key: { help: 'The answer key of --worksheet' },
};

async function draw(game: NumberedGame, search: SearchSettings, args: Arguments): Promise<void> {
  const part = ['slides', 'key', 'worksheet'].find((name) => args.flags[name]);
  const { path, request } = await destinationOf(args, part ? `search-${part}` : 'search', SUBJECTS);
  await exportGame(game, { path, request: { ...request, search } }, args);
}

export const command: Subcommand = {
  summary: 'Step through alpha-beta, minimax or backward induction',
  usage: '[FILE] [--json | -o OUT]',
  operands: 1,
  options: { ...SEARCH_FLAGS, ...PICTURE_FLAGS, ...GAME_OPTIONS },
  async run(args) {
    const { output, json } = args.flags;
    const game = await readOneGame(args);
    const { spec } = game;
    const settings = settingsFor(args, rulesOf(spec));
    if (output === undefined) warnIgnored(args, Object.keys(PICTURE_FLAGS), 'without -o');
    else await draw(game, settings, args);
    if (output !== undefined && !json) return EXIT.done;

    const root = new TreeNode(
      openSolution(settings.order === 'best' ? await solve(spec, terminalWork) : unsolved(spec)),
    );
    const searcher = new Searcher(root.solved, settings);
    if (json) print(JSON.stringify(report(root, searcher)));
    else printSteps(root, searcher);
    return EXIT.done;
  },
};
