import { resolve } from 'node:path';
import { decodeText } from '../../../formats/text';
import { InputError } from '../../../base/errors';
import { LIMITS, RULE_SETS, type RuleSet, type ThronesSpec } from '../../spec';
import { grouped } from '../../../base/words';
import { Arcs } from '../arcs';
import { masksOf } from '../masks';
import { Oracle } from '../solver/oracle';
import { BATCH_VERTICES } from '../solver/batch';
import { obstacleOf, tabulate } from '../solver/tabulate';
import { censusCsv, CensusTaker, MEASURE_TITLES, MEASURES, takeCensus, type Census } from './census';
import { TriangleStream } from './triangle-stream';
import { EXIT, type Arguments, type Command } from '../../../cli/command';
import { warnIgnored } from '../../../cli/ignored';
import { chunksOf, FILE_OPTIONS, readGames } from '../../../cli/input';
import { complain, print } from '../../../cli/output';
import { terminalWork } from '../../../cli/work';

/** Counts a tournament too large for a batch, and gives the reason if its value is out of reach. */
async function addLarge(taker: CensusTaker, { tournament, rules }: ThronesSpec): Promise<string | undefined> {
  const arcs = new Arcs(tournament);
  const oracle = new Oracle(arcs, rules, await tabulate(arcs, rules, terminalWork));
  const { grundy, moverWins } = oracle.standing(arcs.all);
  taker.addSolved(tournament.names.length, {
    grundy,
    winner: moverWins === undefined ? undefined : moverWins ? 1 : 2,
    kings: arcs.kings(arcs.all).length,
    topScore: Math.max(...tournament.names.map((_, x) => arcs.score(arcs.all, x))),
  });
  return obstacleOf(oracle);
}

async function censusOfFile(args: Arguments, rules: RuleSet): Promise<Census> {
  const stream = new TriangleStream();
  const games = await readGames(args, stream.filter(chunksOf(args.operands.at(0)))).catch(
    (error: unknown) => {
      // A shard of an enumeration may well be empty.
      if (!stream.wasEmpty) throw error;
      complain('The input holds no tournaments.');
      return [];
    },
  );
  let taker: CensusTaker | undefined;
  for (const { spec, line } of games) {
    if (spec.kind !== 'thrones')
      throw new InputError('A census counts tournaments, and this file holds another game.');
    // A study brings its own rules.
    taker ??= new CensusTaker(spec.rules);
    stream.take ??= taker.add.bind(taker);
    if (spec.tournament.names.length <= BATCH_VERTICES) {
      taker.add(masksOf(spec.tournament));
      continue;
    }
    const obstacle = await addLarge(taker, spec);
    if (obstacle) complain(obstacle, line);
  }
  return (taker ?? new CensusTaker(rules)).finish();
}

async function censusOfParts(paths: readonly string[], rules: RuleSet | undefined): Promise<Census> {
  if (paths.length === 0) throw new InputError('Name the files to merge.');
  const repeated = paths.find(
    (path, index) => paths.findIndex((other) => resolve(other) === resolve(path)) < index,
  );
  if (repeated) throw new InputError(`${repeated} is named twice, and would be counted twice.`);
  const { mergeCensuses } = await import('./census-parts');
  const census = mergeCensuses(
    paths.map((name) => ({ name, text: decodeText(Buffer.concat([...chunksOf(name)])) })),
  );
  if (rules && rules !== census.rules)
    throw new InputError(`These parts used the rules "${census.rules}", not "${rules}".`);
  return census;
}

function censusAskedFor(args: Arguments): Census | Promise<Census> {
  const { operands } = args;
  const rules = args.choice('rules', RULE_SETS);
  const vertices = args.integer('vertices', 1, LIMITS.tournamentVertices);
  if (vertices !== undefined) {
    if (operands.length > 0 || args.flag('merge'))
      throw new InputError('Give --vertices or files, not both.');
    warnIgnored(args, ['format'], 'with --vertices');
    return takeCensus({ vertices, rules: rules ?? 'kings' }, terminalWork);
  }
  if (args.flag('merge')) {
    warnIgnored(args, ['format'], 'with --merge');
    return censusOfParts(operands, rules);
  }
  if (operands.length > 1)
    throw new InputError('A census reads one file. To add up saved results, use --merge.');
  return censusOfFile(args, rules ?? 'kings');
}

function readable(census: Census): string {
  const tables = MEASURES.map((measure) => {
    const rows = Object.entries(census[measure]).map(([value, count]) => [value, grouped(count)]);
    return [[MEASURE_TITLES[measure], 'Tournaments'], ...rows]
      .map(([value, count]) => value.padStart(12) + count.padStart(16))
      .join('\n');
  });
  const sizes = Object.entries(census.sizes).map(([n, count]) => `${grouped(count)} with n = ${n}`);
  return [
    `Tournaments: ${sizes.join(', ') || grouped(census.total)}. Rules: ${census.rules}.`,
    ...tables,
  ].join('\n\n');
}

export const command: Command = {
  summary: 'Count tournaments by Grundy value, winner, kings and top score',
  usage: '[FILE] | --vertices N | --merge A.json B.json …',
  operands: Infinity,
  options: {
    vertices: { value: 'N', help: 'Count every tournament with N vertices, up to isomorphism' },
    merge: { help: 'Add up results that were saved with --json' },
    json: { help: 'Print one object' },
    csv: { help: 'Print a line for each count' },
    ...FILE_OPTIONS,
  },
  async run(args) {
    if (args.flag('json')) warnIgnored(args, ['csv'], 'with --json');
    const census = await censusAskedFor(args);
    if (args.flag('json')) print(JSON.stringify(census));
    else print(args.flag('csv') ? censusCsv(census).replaceAll('\r', '').trimEnd() : readable(census));
    const unknown = Object.values(census.grundy).reduce((left, count) => left - count, census.total);
    if (unknown === 0) return EXIT.done;
    complain(`The Grundy value was out of reach for ${grouped(unknown)} of the tournaments in the total.`);
    return EXIT.outOfReach;
  },
};
