import { exactText } from '../base/exact';
import { EXIT } from '../base/flags';
import { strictSteps } from '../core/equilibria/dominance';
import { extensiveFormOf } from '../core/equilibria/extensive-form';
import { findEquilibria } from '../core/equilibria/find';
import { ONLY_PURE, Report } from '../core/equilibria/report';
import { payoffsText } from '../core/words';
import { openGame, type Subcommand } from '../games/registry';
import { destinationOf, exportFlags, exportGame } from './export';
import { GAME_OPTIONS, readOneGame } from './input';
import { print, warnIgnored } from './output';
import { terminalWork } from './work';

function jsonOf(report: Report, struck: number): object {
  const { players, table, findings, perfectCount } = report;
  const { equilibria, removals } = findings;
  const movesOf = (player: number, strategy: number): unknown => report.movesOf(player, strategy);
  return {
    players,
    strategies: table.counts,
    nash: equilibria.length,
    subgamePerfect: perfectCount,
    equilibria: equilibria.map(({ profile, flaw }) => ({
      strategies: profile.map((strategy, player) => movesOf(player, strategy)),
      payoffs: table.payoffsOf(profile).map(exactText),
      subgamePerfect: !flaw,
      why: flaw && report.verdictOn(profile),
    })),
    struck: removals.slice(0, struck).map(({ player, strategy, dominatedBy, isStrict }) => ({
      player: player + 1,
      strategy: movesOf(player, strategy),
      dominatedBy: movesOf(player, dominatedBy),
      strictly: isStrict,
    })),
  };
}

function printWords(report: Report, struck: number): void {
  const { equilibria, removals } = report.findings;
  print(report.summary);
  for (const { profile } of equilibria)
    print(`${payoffsText(report.table.payoffsOf(profile))}\t${report.verdictOn(profile)}`);
  for (const removal of removals.slice(0, struck)) print(report.removalText(removal));
  for (const line of [...report.key, ONLY_PURE]) print(line);
}

export const command: Subcommand = {
  summary: 'List the Nash equilibria in pure strategies, and draw the strategic form',
  usage: '[FILE]',
  operands: 1,
  options: {
    json: { help: 'Print one object' },
    reduced: { help: 'Use the reduced strategic form' },
    strike: {
      choices: ['strict', 'weak'],
      help: 'Strike out strictly dominated strategies, or weakly dominated ones too',
    },
    ...exportFlags(['equilibria']),
    ...GAME_OPTIONS,
  },
  async run(args) {
    const { json, reduced, strike, output } = args.flags;
    const destination =
      output === undefined ? undefined : await destinationOf(args, 'equilibria', ['equilibria']);
    const game = await readOneGame(args);
    const { rules, wording } = openGame(game.spec);
    const form = extensiveFormOf(rules);
    const report = new Report(form, wording, findEquilibria(form, reduced === true, terminalWork));
    const { removals } = report.findings;
    const wanted = strike === 'weak' ? removals.length : strictSteps(removals);
    const struck = strike ? wanted : 0;
    if (destination) await exportGame(game, destination, args, { shown: { equilibria: { report, struck } } });
    else warnIgnored(args, ['palette', 'title', 'no-title', 'scale'], 'without -o');
    if (json) print(JSON.stringify(jsonOf(report, struck)));
    else if (!destination) printWords(report, struck);
    return EXIT.done;
  },
};
