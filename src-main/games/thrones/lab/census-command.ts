import { EXIT, type Arguments } from '../../../base/arguments';
import { InputError } from '../../../base/errors';
import { pathOfArgument } from '../../../base/file-argument';
import { grouped } from '../../../base/words';
import type { Work } from '../../../base/work';
import { textOf } from '../../../formats/text';
import type { Subcommand, Terminal } from '../../hosts';
import { formatFlag } from '../../reading';
import { Arcs } from '../arcs';
import { masksOf } from '../masks';
import { BATCH_VERTICES } from '../solver/batch';
import { Oracle } from '../solver/oracle';
import { obstacleOf, tabulate } from '../solver/tabulate';
import { labSpec, LIMITS, RULE_SET_NAMES, RULES_FLAG, type RuleSet, type ThronesSpec } from '../spec';
import { censusCsv, CensusTaker, MEASURE_TITLES, MEASURES, takeCensus, type Census } from './census';
import { TriangleStream } from './triangle-stream';

/** Counts a tournament too large for a batch, and gives the reason if its value is out of reach. */
async function addLarge(
  taker: CensusTaker,
  { tournament, rules }: ThronesSpec,
  work: Work,
): Promise<string | undefined> {
  const arcs = new Arcs(tournament);
  const oracle = new Oracle(arcs, rules, await tabulate(arcs, rules, work));
  const { grundy, moverWins } = oracle.standing(arcs.all);
  taker.addSolved(tournament.names.length, {
    grundy,
    winner: moverWins === undefined ? undefined : moverWins ? 1 : 2,
    kings: arcs.kings(arcs.all).length,
    topScore: Math.max(...tournament.names.map((_, x) => arcs.score(arcs.all, x))),
  });
  return obstacleOf(oracle);
}

async function censusOfFile(args: Arguments, rules: RuleSet, terminal: Terminal): Promise<Census> {
  const { readGames, chunksOf, complain, work } = terminal;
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
  for (const { spec: read, line } of games) {
    const spec = labSpec(read, 'A census counts');
    // A study brings its own rules.
    taker ??= new CensusTaker(spec.rules);
    stream.take ??= taker.add.bind(taker);
    if (spec.tournament.names.length <= BATCH_VERTICES) {
      taker.add(masksOf(spec.tournament));
      continue;
    }
    const obstacle = await addLarge(taker, spec, work);
    if (obstacle) complain(obstacle, line);
  }
  return (taker ?? new CensusTaker(rules)).finish();
}

async function censusOfParts(
  paths: readonly string[],
  rules: RuleSet | undefined,
  { chunksOf }: Terminal,
): Promise<Census> {
  if (paths.length === 0) throw new InputError('Name the files to merge.');
  const repeated = paths.find(
    (path, index) => paths.findIndex((other) => pathOfArgument(other) === pathOfArgument(path)) < index,
  );
  if (repeated) throw new InputError(`${repeated} is named twice, and would be counted twice.`);
  const { mergeCensuses } = await import('./census-parts');
  const census = mergeCensuses(
    await Promise.all(
      paths.map(async (name) => ({ name, text: await textOf(Buffer.concat([...chunksOf(name)])) })),
    ),
  );
  if (rules && rules !== census.rules)
    throw new InputError(`These parts used the rules "${census.rules}", not "${rules}".`);
  return census;
}

function censusAskedFor(args: Arguments, terminal: Terminal): Census | Promise<Census> {
  const { warnIgnored, work } = terminal;
  const { operands } = args;
  const rules = args.choice('rules', RULE_SET_NAMES);
  const vertices = args.integer('vertices', 1, LIMITS.vertices);
  if (vertices !== undefined) {
    if (operands.length > 0 || args.flag('merge'))
      throw new InputError('Give --vertices or files, not both.');
    warnIgnored(args, ['format'], 'with --vertices');
    return takeCensus({ vertices, rules: rules ?? 'kings' }, work);
  }
  if (args.flag('merge')) {
    warnIgnored(args, ['format'], 'with --merge');
    return censusOfParts(operands, rules, terminal);
  }
  if (operands.length > 1)
    throw new InputError('A census reads one file. To add up saved results, use --merge.');
  return censusOfFile(args, rules ?? 'kings', terminal);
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

export const command: Subcommand = {
  summary: 'Count tournaments by Grundy value, winner, kings and top score',
  usage: '[FILE] | --vertices N | --merge A.json B.json …',
  operands: Infinity,
  options: {
    vertices: { value: 'N', help: 'Count every tournament with N vertices, up to isomorphism' },
    merge: { help: 'Add up results that were saved with --json' },
    json: { help: 'Print one object' },
    csv: { help: 'Print a line for each count' },
    format: formatFlag(),
    rules: RULES_FLAG,
  },
  async run(args, terminal) {
    const { print, complain, warnIgnored } = terminal;
    if (args.flag('json')) warnIgnored(args, ['csv'], 'with --json');
    const census = await censusAskedFor(args, terminal);
    if (args.flag('json')) print(JSON.stringify(census));
    else print(args.flag('csv') ? censusCsv(census).replaceAll('\r', '').trimEnd() : readable(census));
    const unknown = Object.values(census.grundy).reduce((left, count) => left - count, census.total);
    if (unknown === 0) return EXIT.done;
    complain(`The Grundy value was out of reach for ${grouped(unknown)} of the tournaments in the total.`);
    return EXIT.outOfReach;
  },
};
