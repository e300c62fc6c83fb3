// The strategic form, with its equilibria. They may take long to find, so they come with the source.
import { InputError, OutOfReachError } from '../../base/errors';
import { exactText } from '../../base/exact';
import { grouped } from '../../base/words';
import { LEGEND, matricesOf } from '../../core/equilibria/matrices';
import { ONLY_PURE, type Report } from '../../core/equilibria/report';
import { PALETTES } from '../../figures/drawing/palette';
import { framed, inRows, paragraph, space } from '../../figures/drawing/shapes';
import { matrixGraphics } from '../../figures/matrices';
import type { MatricesDocument } from '../../figures/writers/matrices-tex';
import { csvName } from '../../formats/write';
import type { Context, Shown, Subject } from '../subject';

const MOST_CELLS = 1024;
const MOST_EXPLAINED = 12;
const TEXT_WIDTH = 560;
/** Small matrices stand side by side within this. */
const ROOM = 900;

function shownIn({ shown }: Context): NonNullable<Shown['equilibria']> {
  if (!shown?.equilibria) throw new InputError('Open Equilibria to make the strategic form of this game.');
  return shown.equilibria;
}

function documentOf(context: Context): MatricesDocument {
  const { report, struck } = shownIn(context);
  const { cells, equilibria, removals } = report.findings;
  if (cells.payoffs.length > MOST_CELLS)
    throw new OutOfReachError(
      `This table has ${grouped(cells.payoffs.length)} cells, and at most ${grouped(MOST_CELLS)} can be drawn. CSV holds them all${cells.isReduced ? '' : ', and the reduced form may be smaller'}.`,
    );
  const verdicts = equilibria.slice(0, MOST_EXPLAINED).map(({ profile }) => report.verdictOn(profile));
  const steps = removals.slice(0, struck).map((removal) => report.removalText(removal));
  const paragraphs = [
    ...report.key,
    LEGEND,
    ...steps.slice(0, MOST_EXPLAINED),
    ...(steps.length > MOST_EXPLAINED ? ['The others were struck out in the same way.'] : []),
    ...(struck > 0 ? [report.dominanceAfter(struck)] : []),
    report.summary,
    ...verdicts,
    ...(equilibria.length > MOST_EXPLAINED ? ['The others are marked in the table.'] : []),
    ONLY_PURE,
  ];
  return {
    title: context.request.heading ? context.title : undefined,
    table: matricesOf(report, struck),
    paragraphs,
  };
}

/** A line for each profile. */
function profileRows(report: Report): string[][] {
  const { players, table } = report;
  const headings = [...players, ...players.map((name) => `Payoff to ${name}`), 'Nash', 'Subgame perfect'];
  const rows = table.profiles.map((profile) => {
    const stability = report.stabilityOf(profile);
    return [
      ...profile.map((strategy, player) => csvName(report.strategyName(player, strategy))),
      ...table.payoffsOf(profile).map(exactText),
      ...[stability !== 'none', stability === 'perfect'].map((holds) => (holds ? 'yes' : 'no')),
    ];
  });
  return [headings.map(csvName), ...rows];
}

export const equilibria: Subject = {
  id: 'equilibria',
  group: 'Equilibria',
  label: 'The strategic form',
  noun: 'strategic form',
  options: ['palette', 'title', 'heading'],
  needs: 'rules',
  make: {
    matrices: documentOf,
    rows: (context) => profileRows(shownIn(context).report),
    pages(context) {
      const { title, table, paragraphs } = documentOf(context);
      const palette = PALETTES[context.request.palette];
      const matrices = inRows(matrixGraphics(table, palette), ROOM, 32);
      const width = Math.max(TEXT_WIDTH, Math.min(ROOM, matrices[0].width));
      const graphics = [
        ...(title ? [...paragraph(title, 18, palette.ink, width, true), space(12)] : []),
        ...matrices,
        ...paragraphs.flatMap((words) => [space(6), ...paragraph(words, 13, palette.ink, width)]),
      ];
      return [framed(graphics, context.title, context.request)];
    },
  },
};
