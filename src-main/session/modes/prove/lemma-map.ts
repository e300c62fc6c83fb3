import type { Section } from '../../../proofs/step';
import { sectionName } from '../../../proofs/wording';
import type { CaseReader } from './reader';

export interface SectionLink {
  readonly number: number;
  readonly name: string;
  readonly subject: string;
}

/** Which section cites which. Each cites only those in later rows, except round a cycle. */
export interface LemmaMap {
  readonly rows: readonly (readonly SectionLink[])[];
  readonly citations: readonly (readonly [from: number, to: number])[];
  /** Whether it shows only the neighbours of the section being read. */
  readonly isLocal: boolean;
}

const MOST_ROWS = 7;
const MOST_IN_ROW = 8;
/** Finding what a wider section cites takes too long to do at every step. */
const MOST_MOVES = 200;

export function linkTo(section: Section): SectionLink {
  const { number, argument, root } = section;
  return {
    number,
    name: sectionName(section),
    subject: number > 0 ? argument.lemma(root.position).subject : '',
  };
}

/** A section lies one row below the lowest that cites it, unless it leads back to that one. */
function inLayers(top: Section, citations: ReadonlyMap<Section, readonly Section[]>): Section[][] {
  const depths = new Map([[top, 0]]);
  const downward = new Map<Section, Section[]>();
  const cutCycles = (path: readonly Section[], section: Section): void => {
    const below = (citations.get(section) ?? []).filter(
      (cited) => cited !== section && !path.includes(cited),
    );
    downward.set(section, below);
    for (const cited of below) if (!downward.has(cited)) cutCycles([...path, section], cited);
  };
  const lower = (section: Section, depth: number): void => {
    for (const cited of downward.get(section) ?? []) {
      if ((depths.get(cited) ?? 0) > depth) continue;
      depths.set(cited, depth + 1);
      lower(cited, depth + 1);
    }
  };
  cutCycles([], top);
  lower(top, 0);
  const rows: Section[][] = [];
  for (const [section, depth] of depths) (rows[depth] ??= []).push(section);
  return rows;
}

/** The whole proof if it is small, and otherwise the way to the current section, and what that cites. */
export function lemmaMap(reader: CaseReader): LemmaMap | undefined {
  const { proof, step } = reader;
  const { section } = step;
  const cited = (each: Section): Section[] =>
    each.root.moves.length <= MOST_MOVES
      ? reader.citations(each)
      : proof.citations(each, each === section && reader.isReplied(step) ? [step] : []);
  const drawn = (
    rows: Section[][],
    citations: Map<Section, readonly Section[]>,
    isLocal: boolean,
  ): LemmaMap | undefined => {
    const shown = new Set(rows.flat());
    const pairs = [...citations].flatMap(([from, all]) =>
      all.filter((to) => shown.has(to)).map((to) => [from.number, to.number] as const),
    );
    return shown.size > 1
      ? { rows: rows.map((row) => row.map(linkTo)), citations: pairs, isLocal }
      : undefined;
  };

  if ((proof.isSurveyed || reader.exercise) && proof.sections.length <= MOST_ROWS * MOST_IN_ROW) {
    const citations = new Map(proof.sections.map((each) => [each, cited(each)]));
    const rows = inLayers(proof.sections[0], citations);
    if (rows.length <= MOST_ROWS && rows.every(({ length }) => length <= MOST_IN_ROW))
      return drawn(rows, citations, false);
  }
  const above = section.citedBy?.section ?? (section.number > 0 ? proof.sections[0] : undefined);
  const own = reader.isReplied(step) ? proof.citations(section, [step]) : [];
  const below = [...new Set([...own, ...cited(section)])]
    .slice(0, MOST_IN_ROW)
    .sort((a, b) => a.number - b.number);
  const citations = new Map([[section, below], ...(above ? [[above, [section]] as const] : [])] as [
    Section,
    readonly Section[],
  ][]);
  return drawn(
    [above ? [above] : [], [section], below.filter((each) => each !== above && each !== section)].filter(
      ({ length }) => length > 0,
    ),
    citations,
    true,
  );
}
