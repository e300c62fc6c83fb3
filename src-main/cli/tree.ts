import { EXIT, type Arguments } from '../base/arguments';
import { OutOfReachError } from '../base/errors';
import { writeWhole } from '../base/files';
import { TreeNode } from '../core/tree/node';
import {
  flatten,
  isFolded,
  MOST_LEVELS,
  outlineOf,
  repeats,
  toDepth,
  wholeOutline,
  type Outline,
} from '../core/tree/outline';
import { followText } from '../core/tree/typed-line';
import { VIEWS, type View } from '../core/tree/views';
import {
  DATA_FORMATS,
  holdsPages,
  isPicture,
  PICTURE_FORMATS,
  writeExport,
  type Exportable,
  type TreeFormat,
} from '../figures/export';
import { PAPERS, papersFor, unreadableWarning, type PaperName } from '../figures/paper';
import { exportableTree } from '../figures/tree-export';
import { defaultOutline, roomOnOnePage, type TreeSheet } from '../figures/tree-pages';
import { DIRECTIONS } from '../figures/tree/figure';
import { bestFit, expansionFor } from '../figures/tree/fit';
import { drawsOnce, looksFor } from '../figures/tree/look';
import type { Scene } from '../figures/tree/scene';
import { wholeScene } from '../figures/tree/whole-scene';
import { keyScene, worksheetLevels, worksheetScene } from '../figures/tree/worksheet';
import { openSolution, solve, unsolved, type Subcommand } from '../games/registry';
import { destinationOf, titleOf } from './destination';
import { GAME_OPTIONS, readOneGame } from './input';
import { complain, warnIgnored } from './output';
import { terminalWork } from './work';

const MOST_PAGED_NODES = 2000;
/** Of a tree that is larger than that, a few pages' worth. */
const TOP_ON_PAGES = { nodes: 200, moves: Infinity };

function dataScene(root: TreeNode, view: View): Scene {
  const scene = wholeScene(root, view);
  if (scene.cap)
    complain(
      `The whole tree passes the cap of ${scene.cap}, so its lower levels are left out. Use --from for a subtree.`,
    );
  return scene;
}

/** With no --depth: the whole tree if it is small enough, and otherwise as much as is readable on one page. */
function pictureOutline(
  sheet: TreeSheet,
  view: View,
  once: boolean,
  page: PaperName | undefined,
  format: TreeFormat,
): Outline {
  const root = sheet.scene.outline.node;
  const paged = page && holdsPages(format) && wholeOutline(root, view, MOST_PAGED_NODES, once);
  if (paged) return paged;
  let outline = defaultOutline(root, view, sheet.display, once);
  if (page && holdsPages(format)) outline = wholeScene(root, view, TOP_ON_PAGES).outline;
  if (page && (!holdsPages(format) || outline.children.length === 0)) {
    const { counts } = bestFit(
      root,
      view,
      looksFor(sheet.display, false),
      roomOnOnePage(sheet, papersFor(page)[0]),
      once,
    );
    outline = outlineOf(root, view, expansionFor(root, counts, once));
  }
  if (flatten(outline).some((each) => isFolded(each) || each.more > 0))
    complain(
      'The whole tree is too large to read, so this shows its top. Use --depth or --from for more, with --page and a .pdf.',
    );
  return outline;
}

function warnIgnoredBy(format: TreeFormat, args: Arguments): void {
  const where = `to a .${format} file`;
  if (format !== 'png') warnIgnored(args, ['scale'], where);
  if (!isPicture(format))
    warnIgnored(
      args,
      ['palette', 'transparent', 'no-title', 'page', 'direction', 'repeats', 'no-pictures', 'with-game'],
      where,
    );
  else if (args.flag('no-title')) warnIgnored(args, ['title'], 'with --no-title');
  if (format === 'json') warnIgnored(args, ['title'], where);
  if (format === 'efg') warnIgnored(args, ['no-values', 'worksheet'], where);
  else if (args.flag('worksheet')) warnIgnored(args, ['no-values'], 'with --worksheet');
}

export const command: Subcommand = {
  summary: 'Draw the strategy tree',
  usage: '[FILE] -o OUT',
  operands: 1,
  options: {
    output: {
      short: 'o',
      value: 'OUT',
      help: 'Its ending gives the format: .svg .png .pdf .tex .dot .efg .json',
    },
    view: { value: VIEWS.join('|'), help: 'Which moves to show (default: strategy)' },
    depth: {
      value: 'D',
      help: 'How many levels to show (default: all in a data file, and as many as stay readable in a picture)',
    },
    from: { value: 'v2,v4', help: 'Show the subtree after these moves' },
    title: { value: 'TEXT', help: "The heading (default: the file's name)" },
    'no-title': { help: 'Leave out the heading' },
    palette: { value: 'colour|textbook', help: 'textbook is black and white' },
    transparent: { help: 'Leave out the background' },
    'no-values': { help: 'Leave out the values' },
    worksheet: { help: 'Every move, with blanks for the values, drawn from the rules alone' },
    key: { help: 'The answer key of --worksheet' },
    page: {
      value: 'a4|letter|slide|none',
      help: 'Fit pages of this size; .pdf and .tex have as many as they need',
    },
    direction: {
      value: DIRECTIONS.join('|'),
      help: 'Which way the tree grows (default: whichever fits best)',
    },
    repeats: {
      value: 'once|all',
      help: 'Draw a repeated position once (the default, unless points are collected), or each time',
    },
    'no-pictures': { help: 'Label the nodes instead of drawing their positions' },
    'with-game': { help: 'Put the rules and the position first (the default with --page)' },
    'no-game': { help: 'Leave them out' },
    scale: { value: 'N', help: 'PNG: pixels to a unit (default: 2)' },
    ...GAME_OPTIONS,
  },
  async run(args) {
    const { path, ending } = destinationOf(args, [...PICTURE_FORMATS, ...DATA_FORMATS]);
    const view = args.choice('view', VIEWS) ?? 'strategy';
    const depth = args.integer('depth', 0, MOST_LEVELS);
    const style = {
      palette: args.choice('palette', ['colour', 'textbook']) ?? 'colour',
      transparent: args.flag('transparent'),
      heading: !args.flag('no-title'),
    };
    const scale = args.integer('scale', 1, 16) ?? 2;
    const page = args.choice('page', [...PAPERS, 'none']);
    const repeated = args.choice('repeats', ['once', 'all']);
    const display = {
      direction: args.choice('direction', DIRECTIONS),
      pictures: !args.flag('no-pictures'),
      once: repeated && repeated === 'once',
    };
    warnIgnoredBy(ending, args);

    const isExercise = args.flag('key') || (args.flag('worksheet') && ending !== 'efg');
    const isBlank = isExercise && !args.flag('key');
    if (isExercise) warnIgnored(args, ['view', 'repeats'], 'to a worksheet, which has every move');
    const spec = await readOneGame(args);
    const solved = openSolution(isBlank ? unsolved(spec) : await solve(spec, terminalWork));
    const root = followText(new TreeNode(solved), args.text('from') ?? '');
    if (!root.value.payoffs && !isBlank && (isExercise || view !== 'all'))
      throw new OutOfReachError(solved.analysis.obstacle ?? 'The winner is out of reach.');
    const once = isPicture(ending) && drawsOnce(display, root.rules);
    const sheetOf = (scene: Scene, paper?: PaperName): TreeSheet => ({
      scene: args.flag('no-values') && !isExercise ? { ...scene, value: () => 'absent' } : scene,
      title: titleOf(args),
      style,
      display,
      withGame: !args.flag('no-game') && (isExercise || args.flag('with-game') || paper !== undefined),
      hasNameLine: isBlank && paper !== undefined,
    });
    const toLevels = (levels: number): Scene => ({
      outline: outlineOf(root, view, {
        ...toDepth(root, levels, (available) => available),
        ...repeats(once),
      }),
      view,
    });
    const exportFor = (paper?: PaperName): Exportable => {
      const levels = (): number =>
        depth ?? worksheetLevels(root, paper && holdsPages(ending) ? 'pages' : 'picture');
      const scene = isExercise
        ? (isBlank ? worksheetScene : keyScene)(root, levels())
        : depth !== undefined
          ? toLevels(depth)
          : isPicture(ending)
            ? { outline: pictureOutline(sheetOf(toLevels(0), paper), view, once, paper, ending), view }
            : dataScene(root, view);
      return exportableTree(sheetOf(scene, paper), ending, scale, paper);
    };

    let item = exportFor(page === 'none' ? undefined : page);
    const warning = 'pages' in item && (!page || page === 'none') && unreadableWarning(item.pages[0]);
    if (warning && !page && ending === 'pdf' && depth === undefined) {
      complain(
        'As one picture this tree would be too large to print, so it is on A4 pages. Use --page none for one picture.',
      );
      item = exportFor('a4');
    } else if (warning) complain(`${warning} Use --page with a .pdf to split it over pages.`);
    await writeWhole(path, await writeExport(item));
    return EXIT.done;
  },
};
