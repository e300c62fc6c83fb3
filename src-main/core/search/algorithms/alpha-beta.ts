// Alpha-beta: minimax that passes over moves which cannot change the root's value (Knuth and Moore, 1975).
//
// Along the line from the root, α is the most that MAX is already sure of, and β the least that MIN can already
// hold MAX to. Once they meet, one of the players has a choice higher up that is at least as good as coming here,
// so the node's other moves are cut. Most textbooks cut when α ≥ β, and some only when α > β.
import { compare } from '../../../base/exact';
import { grouped } from '../../../base/words';
import { opponentOf, type ByPlayer, type Player } from '../../rules';
import type { Algorithm, Explanation, SearchOptions, SearchProblem } from '../algorithm';
import { DepthFirst } from '../depth-first';
import { itemsOf, pathOf, valueAt, type SearchStep, type Visit, type Window } from '../steps';
import { alphaText, betaText, moveName, numberText } from '../words';
import { minimax, playerCode, ROLES } from './minimax';

interface Bound {
  readonly field: 'alpha' | 'beta';
  readonly letter: string;
  readonly text: typeof alphaText;
  readonly passes: Record<SearchOptions['ties'], string>;
}

/** The end of the window that each player moves, and how it stands to the other end at a cut. */
const BOUNDS: ByPlayer<Bound> = {
  1: { field: 'alpha', letter: 'α', text: alphaText, passes: { cut: '≥', keep: '>' } },
  2: { field: 'beta', letter: 'β', text: betaText, passes: { cut: '≤', keep: '<' } },
};

const ORDER_WORDS = { given: 'first to last', reversed: 'last to first', best: 'best to worst' };

/** There is no chance in a game that alpha-beta takes. */
const playerAt = ({ mover }: Visit): Player => (mover === 1 ? 1 : 2);

function narrowed(visit: Visit): Window {
  const { alpha, beta } = visit;
  const [value] = valueAt(visit);
  if (visit.mover === 1 && (alpha === undefined || compare(value, alpha) > 0)) return { alpha: value, beta };
  if (visit.mover === 2 && (beta === undefined || compare(value, beta) < 0)) return { alpha, beta: value };
  return { alpha, beta };
}

function isClosed({ alpha, beta }: Window, { ties }: SearchOptions): boolean {
  if (alpha === undefined || beta === undefined) return false;
  return ties === 'cut' ? compare(alpha, beta) >= 0 : compare(alpha, beta) > 0;
}

/** "β ≤ α" */
const cutTest = (player: Player, { ties }: SearchOptions): string =>
  `${BOUNDS[player].letter} ${BOUNDS[player].passes[ties]} ${BOUNDS[opponentOf(player)].letter}`;

/** Whether a visit's value is one player's end of a window. */
function isAtBound(visit: Visit, window: Window, player: Player): boolean {
  const bound = window[BOUNDS[player].field];
  return bound !== undefined && compare(valueAt(visit)[0], bound) === 0;
}

/** " by move 1 at the root": the highest node of the rival's that had the bound before going this way. */
function sourceOfBound(path: readonly Visit[], rival: Player, problem: SearchProblem): string {
  const last = path.length - 1;
  for (let level = 0; level < last; level++) {
    const { mover, moves, seen } = path[level];
    if (mover !== rival) continue;
    const earlier = itemsOf(seen).slice(0, moves.indexOf(path[level + 1].move));
    const source = earlier.find((each) => isAtBound(each, path[last], rival));
    if (!source) continue;
    const by = ` by ${moveName(source.move, problem)}`;
    if (level === last - 1) return by;
    return level === 0 ? `${by} at the root` : `${by}, ${last - level} levels up`;
  }
  return '';
}

function explainCut(path: readonly Visit[], problem: SearchProblem): Pick<Explanation, 'heading' | 'text'> {
  const visit = path[path.length - 1];
  const player = playerAt(visit);
  const rival = opponentOf(player);
  const own = BOUNDS[player];
  const other = BOUNDS[rival];
  const value = numberText(valueAt(visit), problem);
  const here =
    player === 1 ? `MAX can get ${value} or more here.` : `MIN can hold this node to ${value} or less.`;
  const elsewhere = player === 1 ? 'MIN can already hold MAX to' : 'MAX already has';
  const upshot = isAtBound(visit, visit, rival) ? 'gains nothing by coming' : 'will never come';
  const left = visit.moves.length - visit.taken;
  return {
    heading: `Cut: ${own.letter} = ${own.text(visit)} ${own.passes[problem.settings.ties]} ${other.letter} = ${other.text(visit)}`,
    text: [
      here,
      `${elsewhere} ${other.text(visit)}${sourceOfBound(path, rival, problem)}, and so ${upshot} here.`,
      `The remaining ${left === 1 ? 'move' : `${grouped(left)} moves`} cannot change that.`,
    ].join(' '),
  };
}

/** What a step does to the window, to follow what minimax says of it. */
function windowSentence({ kind, visit, above }: SearchStep): string {
  if (visit.state !== 'open') return '';
  if (kind === 'enter' && !above) return ' Neither player is sure of anything yet: α = −∞ and β = +∞.';
  if (kind === 'enter') return ` It inherits α = ${alphaText(visit)} and β = ${betaText(visit)}.`;
  if (visit.choice !== visit.seen?.item.move) return '';
  const player = playerAt(visit);
  const { letter, text } = BOUNDS[player];
  if (isAtBound(visit, visit, player)) return ` Now ${letter} = ${text(visit)}.`;
  return ` ${ROLES[player].name} can do better higher up the tree, so ${letter} stays at ${text(visit)}.`;
}

function explain(step: SearchStep, problem: SearchProblem): Explanation {
  const player = playerAt(step.visit);
  const { letter } = BOUNDS[player];
  const code = playerCode(player, ', α, β', [
    `${letter} = ${ROLES[player].pick}(${letter}, v)`,
    `if ${cutTest(player, problem.settings)}, return v`,
  ]);
  const lit = { enter: [0, 1], take: [3, 4], cut: [5], return: [6] }[step.kind];
  if (step.kind === 'cut') return { ...explainCut(pathOf(step), problem), code, lit };
  const { heading, text } = minimax.explain(step, problem);
  return { heading, text: text + windowSentence(step), code, lit };
}

export const alphaBeta: Algorithm = {
  name: 'Alpha-beta',
  shortName: 'Alpha-beta',
  obstacle: (rules) =>
    minimax.obstacle(rules) ??
    (rules.odds &&
      'Plain alpha-beta has no rule for a chance node, where every move counts towards the average. Use minimax.'),
  options: ['order', 'ties'],

  stepper: (problem) =>
    new DepthFirst(problem, { narrowed, isClosed: (visit) => isClosed(visit, problem.settings) }),
  isBottomUp: false,

  explain,
  role: minimax.role,
  legend: 'α is what MAX is sure of so far, and β what MIN is.',

  task: (options) =>
    `Run alpha-beta, trying moves from ${ORDER_WORDS[options.order]}, and cutting when ${cutTest(1, options)}. At each node that it reaches, write the value returned, and α and β as they stand then. Strike out every move that is cut.`,
  fields: ['value', 'alpha', 'beta'],
  cuts: {
    explain: explainCut,
    whyNot: ({ ties }) => (ties === 'cut' ? 'α is still below β' : 'α is not above β'),
  },
};
