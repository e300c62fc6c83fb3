import * as v from 'valibot';
import { commandsOn, Index, Text } from '../../../base/command';
import { InputError } from '../../../base/errors';
import type { GameContext } from '../../hosts';
import type { Tournaments } from '../formats/catalogue';
import { fromTriangle } from '../formats/triangle';
import { RULE_CHOICES, RULE_SET_NAMES, thronesSpec } from '../spec';
import { censusCsv, MEASURE_TITLES, MEASURES, type Census } from './census';
import type { Finding } from './claims';
import { findMistake, GUIDE } from './guide';
import type { LAB_JOBS } from './jobs';
import { portraitOf, type Portrait } from './portrait';

const MOST_VERTICES = 9;
const PAGE = 24;
const CSV = { label: 'CSV table', extension: 'csv' };

const command = commandsOn((context: GameContext) => context);

const Rules = v.picklist(RULE_SET_NAMES);
const Vertices = v.pipe(Index, v.minValue(1), v.maxValue(MOST_VERTICES));
const Size = { vertices: Vertices, rules: Rules };
const Range = { upTo: Vertices, rules: Rules };

interface Checked {
  readonly finding?: Finding;
  readonly portrait?: Portrait;
  readonly problem?: string;
}

type LabJob = keyof typeof LAB_JOBS;
type Job<Name extends LabJob> = Awaited<ReturnType<(typeof LAB_JOBS)[Name]>>;

const latest = new Map<LabJob, AbortController>();

/** A new question of the same kind cancels the old one, whose answer nobody is waiting for. */
function ask<Name extends LabJob>(
  { runJob }: GameContext,
  name: Name,
  input: Parameters<Job<Name>>[0],
): Promise<Awaited<ReturnType<Job<Name>>>> {
  const controller = new AbortController();
  latest.get(name)?.abort();
  latest.set(name, controller);
  return runJob('Going through the tournaments', name, input, controller.signal) as ReturnType<
    typeof ask<Name>
  >;
}

export const labCommands = {
  labGuide: command({}, () => ({
    ...GUIDE,
    mostVertices: MOST_VERTICES,
    ruleChoices: RULE_CHOICES,
    measures: MEASURES.map((id) => ({ id, title: MEASURE_TITLES[id] })),
  })),

  takeCensus: command(Size, (context, size) => ask(context, 'census', size)),

  exportCensus: command(Size, ({ exportText, runJob }, size) =>
    exportText(`Census, n = ${size.vertices}, ${size.rules}`, CSV, async () =>
      censusCsv((await runJob('Taking the census', 'census', size)) as Census),
    ),
  ),

  /** Opens an upper triangle in the explorer, with a line of it selected. */
  openTournament: command(
    { title: Text, triangle: Text, rules: Rules, line: v.array(Text) },
    ({ open }, { title, triangle, rules, line }) =>
      open(title, thronesSpec(fromTriangle(triangle), rules), line),
  ),

  /** One page of the tournaments in a bar of the census. */
  listCensusBar: command(
    { ...Size, measure: v.picklist(MEASURES), value: Index, page: Index },
    async (context, { page, ...bar }) => {
      const offset = page * PAGE;
      const { triangles, hasMore } = await ask(context, 'censusMembers', { ...bar, offset, limit: PAGE });
      return { offset, hasMore, portraits: triangles.map((triangle) => portraitOf(triangle, bar.rules)) };
    },
  ),

  checkStatement: command({ id: Text, ...Range }, async (context, input) => {
    const report = await ask(context, 'statement', input);
    const exhibit = report.evidence?.exhibit;
    return { ...report, portrait: exhibit && portraitOf(exhibit.triangle, input.rules) };
  }),

  findMistake: command({ source: Text }, (_, { source }) => findMistake(source) ?? null),

  /** `file` is the serial of the open list of tournaments, to test those instead of all the small ones. */
  checkConjecture: command(
    { hypothesis: Text, conclusion: Text, file: v.optional(Index), ...Range },
    async (context, { file, ...input }): Promise<Checked> => {
      const catalogue = file === undefined ? undefined : (context.catalogue as Tournaments | undefined);
      try {
        if (catalogue) return { finding: await ask(context, 'catalogueClaim', { ...input, catalogue }) };
        const finding = await ask(context, 'conjecture', input);
        const { counterexample } = finding;
        return { finding, portrait: counterexample && portraitOf(counterexample.triangle, input.rules) };
      } catch (error) {
        // Such as a division by zero, which shows only on some tournament.
        if (error instanceof InputError) return { problem: error.message };
        throw error;
      }
    },
  ),
};
