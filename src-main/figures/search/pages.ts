// A search on paper: one step, the whole run as slides, or a worksheet and its key.
import { OutOfReachError } from '../../base/errors';
import type { Drawing, Palette, Panel } from '../../core/picture';
import { stepsOf } from '../../core/search/run';
import type { Searcher, SearchStep } from '../../core/search/steps';
import { ALGORITHM_NAMES, Teller, type Telling } from '../../core/search/telling';
import type { TreeNode } from '../../core/tree/node';
import { flatten } from '../../core/tree/outline';
import { wrapText } from '../drawing/measure';
import { PALETTES } from '../drawing/palette';
import { arranged, box, paragraph, shifted, space, text, textPanel } from '../drawing/shapes';
import { drawPages, papersFor, roomOn } from '../paper';
import { treeRoom, type TreeSheet } from '../tree-pages';
import { treePanel } from '../tree/drawing';
import { bestLook } from '../tree/fit';
import { layOut } from '../tree/layout';
import { looksFor, type Display } from '../tree/look';
import type { Scene } from '../tree/scene';
import { entriesScene, stepScene, wholeTree } from './scene';

const MOST_SLIDES = 300;
const WHOLE_ON_PAPER = 400;
const WHOLE_ON_SLIDE = 45;
const SIDE = 290;

export interface SearchSheet extends Pick<TreeSheet, 'title' | 'style' | 'display'> {
  readonly root: TreeNode;
  readonly searcher: Searcher;
}

const tellerFor = ({ root, searcher }: SearchSheet): Teller =>
  new Teller(root.solved.game, searcher.settings);

const MOST_LEAVES_ACROSS = 18;

/** Textbooks draw a search from the top down, so that is kept wherever the leaves fit across a page. */
function displayFor({ root, display }: SearchSheet): Display {
  const whole = wholeTree(root, WHOLE_ON_PAPER);
  const fits = whole && flatten(whole).filter(({ node }) => node.isOver).length <= MOST_LEAVES_ACROSS;
  return { ...display, direction: display.direction ?? (fits ? 'down' : undefined) };
}

/** A step's scene, with the reason for each cut as a note. */
function explained(sheet: SearchSheet, step: SearchStep): Scene {
  const teller = tellerFor(sheet);
  const scene = stepScene(sheet.root, step, teller, wholeTree(sheet.root, WHOLE_ON_PAPER));
  // In the order in which they happen: by the last leaf looked at, and then from the bottom up.
  const cuts = [...scene.visits]
    .filter(([, { state }]) => state === 'cut')
    .sort(([a, x], [b, y]) => x.before + x.leaves - (y.before + y.leaves) || b.depth - a.depth)
    .map(([node]) => node);
  const reason = ({ path }: TreeNode): string =>
    teller.cutting(path.flatMap((each) => scene.visits.get(each) ?? [])).join('. ');
  return {
    ...scene,
    notes: new Map(cuts.map((node) => [node.id, reason(node)])),
    noteNumbers: new Map(cuts.map(({ id }, index) => [id, index + 1])),
  };
}

export const stepSheet = (sheet: SearchSheet, step: SearchStep): TreeSheet => ({
  ...sheet,
  display: displayFor(sheet),
  scene: explained(sheet, step),
  withGame: false,
});

/** The worksheet is drawn from the rules alone. Only the key runs the search. */
export function exerciseSheet(sheet: SearchSheet, isKey: boolean): TreeSheet {
  const whole = wholeTree(sheet.root, WHOLE_ON_PAPER);
  if (!whole) throw new OutOfReachError(`A worksheet holds a tree of at most ${WHOLE_ON_PAPER} nodes.`);
  const title = `${sheet.title}, ${isKey ? 'answer key' : 'worksheet'}`;
  if (!isKey)
    return {
      ...sheet,
      display: displayFor(sheet),
      title,
      scene: entriesScene(whole, tellerFor(sheet), {}),
      withGame: true,
    };
  const last = [...stepsOf(sheet.searcher)].at(-1) ?? sheet.searcher.first;
  const { heading, text } = tellerFor(sheet).tell(last);
  const count = flatten(whole).filter(({ node }) => node.isOver).length;
  const tally = tellerFor(sheet).prunes
    ? ` Alpha-beta looks at ${last.visit.leaves} of the ${count} leaves.`
    : '';
  return {
    ...sheet,
    display: displayFor(sheet),
    title,
    scene: { ...explained(sheet, last), subtitle: `${heading}. ${text}${tally}` },
    withGame: false,
  };
}

function codePanels({ code, lit }: Telling, palette: Palette): Panel[] {
  return code.map((line, index) => {
    const [isLit, indent] = [lit.includes(index), 8 + 7 * line.search(/\S/)];
    const band = isLit
      ? [box({ x: SIDE / 2, y: 13, width: SIDE, height: 26 }, 0, { fill: palette.goldTint })]
      : [];
    return {
      width: SIDE,
      height: 26,
      shapes: [
        ...band,
        text(line.trim(), { x: indent, y: 13 }, 14, palette.ink, { anchor: 'start', bold: isLit }),
      ],
    };
  });
}

/** A slide for each step, with the tree in the same place on all. */
export function searchSlides(sheet: SearchSheet): Drawing[] {
  const { root, searcher, style, title } = sheet;
  const steps: SearchStep[] = [];
  for (const step of stepsOf(searcher))
    if (steps.push(step) > MOST_SLIDES)
      throw new OutOfReachError(
        `This search has more than ${MOST_SLIDES} steps, too many for slides. Export single steps, or the answer key.`,
      );
  const [teller, palette, whole] = [
    tellerFor(sheet),
    PALETTES[style.palette],
    wholeTree(root, WHOLE_ON_SLIDE),
  ];
  const paper = { ...papersFor('slide')[0], factor: 1.15 };
  const room = roomOn(paper);
  const area = { width: room.width - SIDE - 24, height: room.height - 50 };
  const scenes = steps.map((step) => stepScene(root, step, teller, whole));
  const look = bestLook(
    scenes[scenes.length >> 1],
    looksFor({ ...displayFor(sheet), pictures: false }, false),
    treeRoom(area),
  );
  const pages = steps.map((step, index) => {
    const telling = teller.tell(step);
    const tree = treePanel(layOut(scenes[index], look), scenes[index].outline, style);
    const factor = Math.min(1.5, area.width / tree.width, area.height / tree.height);
    const fitted = {
      ...area,
      shapes: shifted(tree.shapes, (area.width - factor * tree.width) / 2, 0, factor),
    };
    const words = [
      ...paragraph(telling.heading, 19, palette.accent, SIDE, true),
      space(6),
      ...paragraph(telling.text, 16, palette.ink, SIDE),
      space(22),
      ...codePanels(telling, palette),
      space(14),
      ...paragraph(teller.legend, 13, palette.muted, SIDE),
    ];
    const heading = style.heading
      ? [
          textPanel(
            `${ALGORITHM_NAMES[searcher.settings.algorithm]}: ${wrapText(title, 24, room.width - 300)[0]}`,
            24,
            palette.ink,
            true,
          ),
          space(18),
        ]
      : [];
    return [...heading, arranged([fitted, arranged(words, 'column', 0)], 'row', 24)];
  });
  return drawPages(pages, paper, title, style);
}
