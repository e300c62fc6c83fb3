import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import type { JobInput, JobOutput } from '../../../jobs/jobs';
import { censusCsv, MEASURE_TITLES, MEASURES } from './census';
import type { Finding } from './claims';
import { findMistake, GUIDE } from './guide';
import { portraitOf, type Portrait } from './portrait';
import { fillDraft } from '../../../base/files';
import type { Session } from '../../../session/session';
import { command, Index, Rules, Text } from '../../../session/command';

const MOST_VERTICES = 9;
const PAGE = 24;
const CSV = { label: 'CSV table', extension: 'csv' };

const Vertices = v.pipe(Index, v.minValue(1), v.maxValue(MOST_VERTICES));
const Size = { vertices: Vertices, rules: Rules };
const Range = { upTo: Vertices, rules: Rules };

interface Checked {
  readonly finding?: Finding;
  readonly portrait?: Portrait;
  readonly problem?: string;
}

type LabJob = 'census' | 'censusMembers' | 'conjecture' | 'catalogueClaim' | 'statement';
const latest = new Map<LabJob, AbortController>();

/** A new question of the same kind cancels the old one, whose answer nobody is waiting for. */
function ask<Name extends LabJob>(
  { tasks }: Session,
  name: Name,
  input: JobInput<Name>,
): Promise<JobOutput<Name>> {
  const controller = new AbortController();
  latest.get(name)?.abort();
  latest.set(name, controller);
  return tasks.run('Going through the tournaments', name, input, { signal: controller.signal });
}

export const labCommands = {
  labGuide: command({}, () => ({
    ...GUIDE,
    mostVertices: MOST_VERTICES,
    measures: MEASURES.map((id) => ({ id, title: MEASURE_TITLES[id] })),
  })),

  takeCensus: command(Size, (session, size) => ask(session, 'census', size)),

  exportCensus: command(Size, async (session, size) => {
    const name = await session.files.export(
      `Census, n = ${size.vertices}, ${size.rules}`,
      CSV,
      async (draft) =>
        fillDraft(draft, censusCsv(await session.tasks.run('Taking the census', 'census', size))),
    );
    session.notify('info', `Exported ${name}.`);
  }),

  /** One page of the tournaments in a bar of the census. */
  listCensusBar: command(
    { ...Size, measure: v.picklist(MEASURES), value: Index, page: Index },
    async (session, { page, ...bar }) => {
      const offset = page * PAGE;
      const { triangles, hasMore } = await ask(session, 'censusMembers', { ...bar, offset, limit: PAGE });
      return { offset, hasMore, portraits: triangles.map((triangle) => portraitOf(triangle, bar.rules)) };
    },
  ),

  checkStatement: command({ id: Text, ...Range }, async (session, input) => {
    const report = await ask(session, 'statement', input);
    const exhibit = report.evidence?.exhibit;
    return { ...report, portrait: exhibit && portraitOf(exhibit.triangle, input.rules) };
  }),

  findMistake: command({ source: Text }, (_, { source }) => findMistake(source) ?? null),

  /** `file` is the serial of the open list of tournaments, to test those instead of all the small ones. */
  checkConjecture: command(
    { hypothesis: Text, conclusion: Text, file: v.optional(Index), ...Range },
    async (session, { file, ...input }): Promise<Checked> => {
      const catalogue = file === undefined ? undefined : session.documents.catalogue?.catalogue;
      try {
        if (catalogue) return { finding: await ask(session, 'catalogueClaim', { ...input, catalogue }) };
        const finding = await ask(session, 'conjecture', input);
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
