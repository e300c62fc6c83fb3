// Exam sheets: different random games of like difficulty, a worksheet each, and their keys.
//
// Three times as many games are made as are wanted, and those of middling difficulty are taken first. Every sheet
// then shows as many levels as the fullest has room for, so that no sheet gives more away than another.
import { OutOfReachError } from '../base/errors';
import { counted } from '../base/words';
import { UNWATCHED, type Work } from '../base/work';
import { TreeNode } from '../core/tree/node';
import { MOST_LEVELS } from '../core/tree/outline';
import {
  endsAtOnce,
  isWholeWithin,
  levelsWithin,
  needsWholeTree,
  WORKSHEET_NODES,
} from '../figures/tree/worksheet';
import {
  alphaBetaOf,
  gameToJson,
  kindOf,
  matchingGames,
  openSolution,
  rulesOf,
  solve,
  unsolved,
  type GameSpec,
  type RandomGames,
  type Solution,
} from '../games/registry';
import type { Output } from './formats';
import { planExport } from './plan';
import type { ExportRequest } from './request';

const POOL = 3;
const MOST_REPEATS = 300;
const MOST_MISFITS = 10;
const MOST_COUNTED = 3000;
const TOO_LARGE = 'A game of this size does not fit on one page. Choose a smaller one.';

export interface ExamRequest extends Pick<ExportRequest, 'title' | 'paper' | 'palette'> {
  readonly games: RandomGames;
  readonly count: number;
}

type Pages = Output & { kind: 'pages' };

export interface Exam {
  readonly sheets: Pages;
  readonly keys: Pages;
}

interface Candidate {
  readonly spec: GameSpec;
  /** In the order of finding. */
  readonly place: number;
}

const asksForSearch = ({ games }: ExamRequest): boolean => games.criteria.cuts !== undefined;

/** How much work a game is: the leaves that alpha-beta looks at, or else its positions. */
function difficultyOf(spec: GameSpec, exam: ExamRequest): number {
  if (asksForSearch(exam)) return alphaBetaOf(spec).leaves;
  const rules = rulesOf(spec);
  const found = new Map([[rules.key(rules.start), rules.start]]);
  for (const position of found.values()) {
    if (found.size > MOST_COUNTED) return MOST_COUNTED;
    for (const next of rules.moves(position).map((move) => rules.play(position, move)))
      found.set(rules.key(next), next);
  }
  return found.size;
}

/** Different games. Those of middling difficulty come first. */
async function candidatesFor(exam: ExamRequest, work: Work): Promise<Candidate[]> {
  const { games, count } = exam;
  const pool = new Map<string, Candidate & { difficulty: number }>();
  let repeats = 0;
  for await (const spec of matchingGames(games, work)) {
    const text = JSON.stringify(gameToJson(spec));
    const rules = rulesOf(spec);
    // A game that is over before it starts is no exercise.
    if (pool.has(text) || rules.moves(rules.start).length === 0) repeats++;
    else pool.set(text, { spec, place: pool.size, difficulty: difficultyOf(spec, exam) });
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

/** One game's worksheet or key, as it would be exported alone. */
function pagesFor(solution: Solution, exam: ExamRequest, more: Omit<ExportRequest, 'format'>): Pages {
  const request = { format: 'pdf', page: exam.paper ?? 'a4', palette: exam.palette, ...more };
  return planExport({ solution, title: '', notes: [] }, request, UNWATCHED).output as Pages;
}

/** The most levels at which this game's worksheet is one page; 0 if it never is. */
function levelsOnPage(spec: GameSpec, most: number, exam: ExamRequest): number {
  const root = new TreeNode(openSolution(unsolved(spec)));
  // Beside moves that go on, one that ends the game would stand out as the answer.
  const deepest = endsAtOnce(root) ? 1 : Math.min(most, levelsWithin(root, WORKSHEET_NODES.picture));
  for (let depth = deepest; depth > 0; depth--) {
    const isWhole = isWholeWithin(root, depth);
    if (!isWhole && needsWholeTree(root)) break;
    const { content } = pagesFor(unsolved(spec), exam, {
      subject: 'worksheet',
      title: exam.title ?? 'Sheet',
      depth,
    });
    // A game that ends sooner sets no limit for the others.
    if (content.length === 1) return isWhole && !endsAtOnce(root) ? most : depth;
  }
  return 0;
}

/** The games of the exam, and the levels that each shows. A game too wide for a page is passed over. */
function fitted(candidates: readonly Candidate[], exam: ExamRequest): { games: GameSpec[]; depth: number } {
  const chosen: Candidate[] = [];
  let depth = MOST_LEVELS;
  for (const [tried, candidate] of candidates.entries()) {
    const fitting = asksForSearch(exam) ? depth : levelsOnPage(candidate.spec, depth, exam);
    if (fitting === 0 && chosen.length === 0 && tried === MOST_MISFITS) break;
    if (fitting === 0) continue;
    depth = fitting;
    chosen.push(candidate);
    if (chosen.length === exam.count)
      return { games: chosen.sort((a, b) => a.place - b.place).map(({ spec }) => spec), depth };
  }
  throw new OutOfReachError(TOO_LARGE);
}

const joined = (parts: readonly Pages[]): Pages => ({
  ...parts[0],
  content: parts.flatMap(({ content }) => content),
});

export async function makeExam(exam: ExamRequest, work: Work): Promise<Exam> {
  const { games, depth } = fitted(await candidatesFor(exam, work), exam);
  const isSearch = asksForSearch(exam);
  const sheets: Pages[] = [];
  const keys: Pages[] = [];
  for (const [index, spec] of games.entries()) {
    work.report(index / games.length, 'Drawing the sheets');
    const title = `${exam.title ?? kindOf(spec).title}, sheet ${index + 1}`;
    const solution = isSearch ? unsolved(spec) : await solve(spec, work);
    const sheet = pagesFor(solution, exam, {
      subject: isSearch ? 'search-worksheet' : 'worksheet',
      title,
      depth,
    });
    if (sheet.content.length > 1) throw new OutOfReachError(TOO_LARGE);
    sheets.push(sheet);
    // Whoever has the seed can make the keys, so it is on them alone.
    const keyTitle = `${title}, answer key (seed ${exam.games.seed})`;
    keys.push(pagesFor(solution, exam, { subject: isSearch ? 'search-key' : 'key', title: keyTitle, depth }));
  }
  return { sheets: joined(sheets), keys: joined(keys) };
}
