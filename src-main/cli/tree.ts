import { EXIT, type Arguments } from '../base/arguments';
import { OutOfReachError } from '../base/errors';
import { writeWhole } from '../base/files';
import { counted } from '../base/words';
import type { Move } from '../core/rules';
import { follow, TreeNode } from '../core/tree/node';
import { MOST_LEVELS, outlineOf, toDepth } from '../core/tree/outline';
import { VIEWS, type View } from '../core/tree/views';
import { DATA_FORMATS, isPicture, PICTURE_FORMATS, writeExport, type TreeFormat } from '../figures/export';
import { positionPanel } from '../figures/position-drawing';
import { exportableTree } from '../figures/tree-export';
import { readableOutline } from '../figures/tree/readable';
import type { Scene } from '../figures/tree/scene';
import { wholeScene } from '../figures/tree/whole-scene';
import { asWorksheet } from '../figures/tree/worksheet';
import { indexOfName } from '../formats/names';
import { openSolution, solve, type Subcommand } from '../games/registry';
import { destinationOf, titleOf } from './destination';
import { GAME_OPTIONS, readOneGame } from './input';
import { complain, warnIgnored } from './output';
import { terminalWork } from './work';

/** Follows moves separated by commas. A name may hold commas itself, so the longest legal move is taken. */
function followText(root: TreeNode, text: string): TreeNode {
  const parts = text.trim() === '' ? [] : text.split(',');
  let node = root;
  while (parts.length > 0) {
    const { moves } = node;
    const joined = (count: number): Move => {
      const typed = parts.slice(0, count).join(',').trim();
      return moves[indexOfName(moves, typed)] ?? typed;
    };
    const count = Math.max(1, parts.findLastIndex((_, last) => moves.includes(joined(last + 1))) + 1);
    node = follow(root, [...node.line, joined(count)]);
    parts.splice(0, count);
  }
  return node;
}

function sceneFor(root: TreeNode, view: View, depth: number | undefined, format: TreeFormat): Scene {
  if (depth !== undefined) {
    const everyMove = toDepth(root, depth, (available) => available);
    return { outline: outlineOf(root, view, everyMove), view };
  }
  if (!isPicture(format)) {
    const scene = wholeScene(root, view);
    if (scene.cap)
      complain(
        `The whole tree passes the cap of ${scene.cap}, so its lower levels are left out. Use --from for a subtree.`,
      );
    return scene;
  }
  const { outline, cutAt } = readableOutline(root, view);
  if (cutAt !== undefined) {
    complain(
      `The whole tree is too large to read, so this shows ${counted(cutAt, 'level')}. Use --depth or --from for more.`,
    );
  }
  return { outline, view };
}

function warnIgnoredBy(format: TreeFormat, args: Arguments): void {
  const where = `to a .${format} file`;
  if (format !== 'png') warnIgnored(args, ['scale'], where);
  if (!isPicture(format)) warnIgnored(args, ['palette', 'transparent', 'no-title'], where);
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
    worksheet: { help: "Leave values and the winner's replies blank" },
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
    warnIgnoredBy(ending, args);

    const solved = openSolution(await solve(await readOneGame(args), terminalWork));
    const root = followText(new TreeNode(solved), args.text('from') ?? '');
    if (!root.value.payoffs && view !== 'all')
      throw new OutOfReachError(solved.analysis.obstacle ?? 'The winner is out of reach.');
    let scene = sceneFor(root, view, depth, ending);
    if (args.flag('no-values')) scene = { ...scene, value: () => 'absent' };
    const above = args.flag('worksheet') ? positionPanel(root, style) : undefined;
    if (args.flag('worksheet')) scene = asWorksheet(scene);
    await writeWhole(
      path,
      await writeExport(exportableTree(scene, ending, { title: titleOf(args), style, scale, above })),
    );
    return EXIT.done;
  },
};
