// Exam sheets: different games of like difficulty, a page each, and their keys.
import { OutOfReachError } from '../base/errors';
import { counted } from '../base/words';
import type { Work } from '../base/work';
import type { Drawing } from '../core/picture';
import { PLAIN_ALPHA_BETA, Searcher } from '../core/search/steps';
import { TreeNode } from '../core/tree/node';
import { flatten, isFolded, MOST_LEVELS } from '../core/tree/outline';
import { PLAIN_STYLE, type PictureStyle } from '../figures/drawing/palette';
import type { PaperName } from '../figures/paper';
import { exerciseSheet } from '../figures/search/pages';
import { treePages, type TreeSheet } from '../figures/tree-pages';
import type { Scene } from '../figures/tree/scene';
import {
  keyScene,
  levelsWithin,
  needsWholeTree,
  WORKSHEET_NODES,
  worksheetScene,
} from '../figures/tree/worksheet';
import {
  alphaBetaOf,
  gamesToOrder,
  gameToJson,
  kindOf,
  makerFor,
  openSolution,
  rulesOf,
  solve,
  unsolved,
  type GameSpec,
  type Order,
  type Wishes,
} from '../games/registry';

export const MOST_SHEETS = 200;
/** Games are drawn from a pool this many times as large, so that the easiest and the hardest can be left out. */
const POOL = 3;
const MOST_REPEATS = 300;
const MOST_MISFITS = 10;
const MOST_COUNTED = 3000;
const TOO_LARGE = 'A game of this size does not fit on one page. Choose a smaller one.';

export interface SheetOptions {
  readonly count: number;
  readonly title?: string;
  readonly page: PaperName;
  readonly palette: PictureStyle['palette'];
}

export interface Sheets {
  readonly sheets: Drawing[];
  readonly keys: Drawing[];
}

/** How much work a game is: the leaves that alpha-beta looks at, or else its positions. */
function difficultyOf(spec: GameSpec, isSearch: boolean): number {
  if (isSearch) return alphaBetaOf(spec).leaves;
  const rules = rulesOf(spec);
  const found = new Map([[rules.key(rules.start), rules.start]]);
  for (const position of found.values()) {
    if (found.size > MOST_COUNTED) return MOST_COUNTED;
    for (const next of rules.moves(position).map((move) => rules.play(position, move)))
      found.set(rules.key(next), next);
  }
  return found.size;
}

/** Different games, each with its place in the order of finding. Those of middling difficulty come first. */
async function candidatesFrom(
  games: AsyncGenerator<GameSpec>,
  count: number,
  isSearch: boolean,
): Promise<{ spec: GameSpec; place: number }[]> {
  const pool = new Map<string, { spec: GameSpec; place: number; difficulty: number }>();
  let repeats = 0;
  for await (const spec of games) {
    const [text, rules] = [JSON.stringify(gameToJson(spec)), rulesOf(spec)];
    // A game that is over before it starts is no exercise.
    if (pool.has(text) || rules.moves(rules.start).length === 0) repeats++;
    else pool.set(text, { spec, place: pool.size, difficulty: difficultyOf(spec, isSearch) });
    if (pool.size === POOL * count || repeats > MOST_REPEATS + 10 * count) break;
  }
  if (pool.size === 0)
    throw new OutOfReachError('No game like that came up. Ask for less, or for larger games.');
  if (pool.size < count)
    throw new OutOfReachError(
      `Only ${counted(pool.size, 'different game')} like that came up. Ask for fewer sheets, or for larger games.`,
    );
  return [...pool.values()]
    .sort((a, b) => a.difficulty - b.difficulty)
    .map((game, rank) => ({ ...game, offCentre: Math.abs(rank - (pool.size - 1) / 2) }))
    .sort((a, b) => a.offCentre - b.offCentre);
}

const sheetFor = (scene: Scene, title: string, { palette }: SheetOptions): TreeSheet => ({
  scene,
  title,
  style: { ...PLAIN_STYLE, palette },
  display: {},
  withGame: true,
});

/** The most levels at which this game's worksheet is one page; 0 if it never is. */
function levelsOnPage(spec: GameSpec, most: number, options: SheetOptions): number {
  const root = new TreeNode(openSolution(unsolved(spec)));
  for (let levels = Math.min(most, levelsWithin(root, WORKSHEET_NODES.picture)); levels > 0; levels--) {
    const scene = worksheetScene(root, levels);
    const isCut = flatten(scene.outline).some(isFolded);
    if (isCut && needsWholeTree(root)) break;
    // A game that ends sooner sets no limit for the others.
    if (
      treePages({ ...sheetFor(scene, options.title ?? 'Sheet', options), hasNameLine: true }, options.page)
        .length === 1
    )
      return isCut ? levels : most;
  }
  return 0;
}

/** Every sheet shows as many levels as the fullest has room for. A game too wide for any is passed over. */
function fitted(
  candidates: readonly { spec: GameSpec; place: number }[],
  isSearch: boolean,
  options: SheetOptions,
): { games: GameSpec[]; levels: number } {
  const chosen = [];
  let levels = MOST_LEVELS;
  for (const [tried, candidate] of candidates.entries()) {
    const fitting = isSearch ? levels : levelsOnPage(candidate.spec, levels, options);
    if (fitting === 0 && chosen.length === 0 && tried === MOST_MISFITS) break;
    if (fitting === 0) continue;
    levels = fitting;
    if (chosen.push(candidate) === options.count)
      return { games: chosen.sort((a, b) => a.place - b.place).map(({ spec }) => spec), levels };
  }
  throw new OutOfReachError(TOO_LARGE);
}

export async function makeSheets(
  make: (seed: number) => GameSpec,
  seed: number,
  wishes: Wishes,
  options: SheetOptions,
  work: Work,
): Promise<Sheets> {
  const isSearch = wishes.cuts !== undefined;
  const candidates = await candidatesFrom(gamesToOrder(make, seed, wishes, work), options.count, isSearch);
  const { games, levels } = fitted(candidates, isSearch, options);
  const made: Sheets = { sheets: [], keys: [] };
  for (const [index, spec] of games.entries()) {
    work.report(index / games.length, 'Drawing the sheets');
    const title = `${options.title ?? kindOf(spec).title}, sheet ${index + 1}`;
    const root = new TreeNode(openSolution(isSearch ? unsolved(spec) : await solve(spec, work)));
    const search = {
      title,
      style: { ...PLAIN_STYLE, palette: options.palette },
      display: {},
      root,
      searcher: new Searcher(root.solved, PLAIN_ALPHA_BETA),
    };
    const sheet = isSearch
      ? { ...exerciseSheet(search, false), title }
      : sheetFor(worksheetScene(root, levels), title, options);
    const key = isSearch
      ? exerciseSheet(search, true)
      : sheetFor(keyScene(root, levels), `${title}, answer key`, options);
    const pages = treePages({ ...sheet, hasNameLine: true }, options.page);
    if (pages.length > 1) throw new OutOfReachError(TOO_LARGE);
    made.sheets.push(...pages);
    made.keys.push(...treePages(key, options.page));
  }
  return made;
}

export const sheetsToOrder = (
  { order, options }: { order: Order; options: SheetOptions },
  work: Work,
): Promise<Sheets> => makeSheets(...makerFor(order), order.wishes, options, work);
