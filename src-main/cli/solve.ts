import { EXIT } from '../base/arguments';
import { InputError } from '../base/errors';
import { exactText } from '../base/exact';
import { hasGrundyValues } from '../core/rules';
import type { Value } from '../core/value';
import { kindOf, reportOf, rulesOf, solveStart, type GameSpec, type Subcommand } from '../games/registry';
import { GAME_OPTIONS, readGames } from './input';
import { complain, print, warnIgnored } from './output';
import { terminalWork } from './work';

/** What `solve` prints without `--json`: the result, or the payoffs of a game that has none. */
const plainAnswer = (spec: GameSpec, { result, payoffs }: Value): string | undefined =>
  result?.toString() ??
  payoffs
    ?.slice(0, rulesOf(spec).stakes === 'general-sum' ? 2 : 1)
    .map(exactText)
    .join(' ');

function checkHasGrundy(spec: GameSpec): void {
  if (hasGrundyValues(rulesOf(spec))) return;
  throw new InputError(
    `A ${spec.misere ? 'misère game' : (kindOf(spec).noun ?? 'game like this')} has no Grundy value. Use --json for its ${rulesOf(spec).stakes === 'lead' ? 'margin' : 'result'}.`,
  );
}

export const command: Subcommand = {
  summary: 'Print the result, 1, 2 or draw, of each game in a file',
  usage: '[FILE]',
  operands: 1,
  options: {
    grundy: { help: 'Print the Grundy value instead' },
    json: { help: 'Print an object for each game' },
    ...GAME_OPTIONS,
  },
  async run(args) {
    const goal = args.flag('json') ? 'moves' : args.flag('grundy') ? 'value' : 'result';
    if (goal === 'moves') warnIgnored(args, ['grundy'], 'with --json');
    let status: number = EXIT.done;
    let isFirst = true;
    for (const { spec, line } of await readGames(args)) {
      // The games of one file are of one kind.
      if (isFirst && goal === 'value') checkHasGrundy(spec);
      isFirst = false;
      const found = await solveStart(spec, goal, terminalWork);
      const answer = goal === 'value' ? found.value.grundy?.toString() : plainAnswer(spec, found.value);
      print(goal === 'moves' ? JSON.stringify(reportOf(spec, found)) : (answer ?? '?'));
      if (answer !== undefined) continue;
      complain(found.obstacle ?? 'The game is out of reach.', line);
      status = EXIT.outOfReach;
    }
    return status;
  },
};
