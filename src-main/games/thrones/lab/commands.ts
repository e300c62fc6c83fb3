import * as v from 'valibot';
import { commandsOn, Index, Prose, Text } from '../../../base/command';
import { InputError } from '../../../base/errors';
import { displayName } from '../../../base/words';
import { settingsLines } from '../../../formats/settings-line';
import type { GameContext } from '../../hosts';
import type { Tournaments } from '../formats/catalogue';
import { asLine, fromTriangle } from '../formats/triangle';
import { RULE_CHOICES, RULE_SET_NAMES, thronesSpec, unusualSettings } from '../spec';
import { censusCsv, MEASURE_TITLES, MEASURES, variantName, type Census } from './census';
import { blame } from './claims';
import { EXPRESSION_TYPES, findMistake, GUIDE } from './guide';
import type { Variant } from './instance';
import type { LAB_JOBS } from './jobs';
import { sizesAgainst, type Population } from './population';
import { portraitOf } from './portrait';
import { countsMoves, tableCells, tableCsv, type Measurement, type Member, type Table } from './tally';

const MOST_VERTICES = 9;
const PAGE = 24;
const STAGE = 'Going through the tournaments';
const TRIANGLES = { label: 'Tournaments, a line each', extension: 'txt' };
const CSV = { label: 'CSV table', extension: 'csv' };

const command = commandsOn((context: GameContext) => context);

const Play = { rules: v.picklist(RULE_SET_NAMES), misere: v.optional(v.boolean()) };
const Vertices = v.pipe(Index, v.minValue(1), v.maxValue(MOST_VERTICES));
const Size = { vertices: Vertices, ...Play };
const Range = { upTo: Vertices, ...Play };
/** The serial of the open list of tournaments, to take those instead of all the small ones. */
const File = { file: v.optional(Index) };
const Claim = { hypothesis: Text, conclusion: Text };
const Measuring = { by: Text, against: Text, condition: Text, ...Size, ...File };
const Count = { ...Measuring, row: v.optional(Text), column: v.optional(Text) };

const catalogueOf = ({ catalogue }: GameContext, file?: number): Tournaments | undefined =>
  file === undefined ? undefined : (catalogue as Tournaments | undefined);

function withPopulation<Input extends Variant & { against: string; vertices: number; file?: number }>(
  context: GameContext,
  input: Input,
): Input & Population {
  const { against, vertices, file } = input;
  return { ...input, sizes: sizesAgainst(against, vertices), catalogue: catalogueOf(context, file) };
}

/** What an export counts, which its numbers alone would not tell. */
function scopeOf(input: Variant & Measurement & { vertices: number; file?: number }): string {
  const { against, condition, vertices, file } = input;
  const sizes = file === undefined ? `n ${against.trim() === 'n' ? '<=' : '='} ${vertices}` : 'of a file';
  return [sizes, `rules: ${variantName(input)}`, condition.trim() && `if ${condition}`]
    .filter(Boolean)
    .join('; ');
}

/** Some faults, such as a division by zero, show only on some tournament. */
async function orProblem<Answer>(
  answer: () => Promise<Answer>,
): Promise<Partial<Answer> & { problem?: string }> {
  try {
    return (await answer()) as Partial<Answer> & { problem?: string };
  } catch (error) {
    if (error instanceof InputError)
      return { problem: error.message } as Partial<Answer> & { problem?: string };
    throw error;
  }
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
  return runJob(STAGE, name, input, controller.signal) as ReturnType<typeof ask<Name>>;
}

export const labCommands = {
  labGuide: command({}, () => ({
    ...GUIDE,
    mostVertices: MOST_VERTICES,
    ruleChoices: RULE_CHOICES,
    measures: MEASURES.map((id) => ({
      id,
      title: MEASURE_TITLES[id],
      by: id === 'topScore' ? 'maxScore' : id,
    })),
  })),

  takeCensus: command(Size, (context, size) => ask(context, 'census', size)),

  exportCensus: command(Size, ({ exportText, runJob }, size) =>
    exportText(`Census, n = ${size.vertices}, ${variantName(size)}`, CSV, async () =>
      censusCsv((await runJob('Taking the census', 'census', size)) as Census),
    ),
  ),

  /** Opens an upper triangle in the explorer, with a line of it selected. */
  openTournament: command(
    { title: Text, triangle: Text, ...Play, line: v.array(Text) },
    ({ open }, { title, triangle, rules, misere, line }) =>
      open(title, { ...thronesSpec(fromTriangle(triangle), rules), ...(misere && { misere }) }, line),
  ),

  measure: command(Measuring, (context, input) =>
    orProblem(async () => ({ table: await ask(context, 'measure', withPopulation(context, input)) })),
  ),

  exportTable: command(Measuring, (context, input) =>
    context.exportText(`${countsMoves(input) ? 'Moves' : 'Tournaments'} counted`, CSV, async () => {
      const table = await context.runJob(STAGE, 'measure', withPopulation(context, input));
      const cells = tableCells(input, table as Table);
      cells[0][0] += ` (${scopeOf(input)})`;
      return tableCsv(cells);
    }),
  ),

  /** One page of the tournaments behind a count. */
  listMembers: command({ ...Count, page: Index }, async (context, { page, ...count }) => {
    const offset = page * PAGE;
    const members = await ask(context, 'members', { ...withPopulation(context, count), offset, limit: PAGE });
    return {
      offset,
      members: members.map((member) => ({ ...member, portrait: portraitOf(member.triangle, count) })),
    };
  }),

  exportMembers: command(Count, (context, count) =>
    context.exportText('Tournaments', TRIANGLES, async () => {
      const request = { ...withPopulation(context, count), offset: 0, limit: Infinity };
      const members = (await context.runJob(STAGE, 'members', request)) as Member[];
      const { by, row, against, column } = count;
      const heading = [row && `${by} = ${row}`, column && `${against} = ${column}`, scopeOf(count)];
      const comment = `# ${heading.filter(Boolean).join('; ').replace(/\s+/g, ' ')}`;
      return [
        ...settingsLines(unusualSettings(count)),
        comment,
        // A tournament is listed once, however many of its moves were counted.
        ...members.filter(({ isRepeat }) => !isRepeat).map(({ triangle }) => asLine(triangle)),
        '',
      ].join('\n');
    }),
  ),

  checkStatement: command({ id: Text, ...Range }, async (context, input) => {
    const report = await ask(context, 'statement', input);
    const exhibit = report.evidence?.exhibit;
    return { ...report, portrait: exhibit && portraitOf(exhibit.triangle, input) };
  }),

  findMistake: command(
    { source: Prose, type: v.picklist(EXPRESSION_TYPES) },
    (_, { source, type }) => findMistake(source, type) ?? null,
  ),

  checkConjecture: command({ ...Claim, ...File, ...Range }, (context, input) =>
    orProblem(async () => {
      const catalogue = catalogueOf(context, input.file);
      const finding = await (catalogue
        ? ask(context, 'catalogueClaim', { ...input, sizes: [], catalogue })
        : ask(context, 'conjecture', input));
      const { counterexample } = finding;
      return {
        finding,
        portrait: counterexample && portraitOf(counterexample.triangle, input),
        blame: blame(counterexample?.culprits ?? [], displayName),
      };
    }),
  ),
};
