// Each step of a search in words, and its line of pseudocode.
import { compare, exactText, type Exact } from '../../base/exact';
import { capitalised, grouped, listed } from '../../base/words';
import type { Game } from '../game';
import { DRAWN, type Move, type Mover, type Payoffs } from '../rules';
import { moveWords, payoffsText, playerName, shownNumber } from '../words';
import { itemsOf, pathOf, type SearchSettings, type SearchStep, type Visit } from './steps';

export const ALGORITHM_NAMES = {
  minimax: 'Minimax',
  'alpha-beta': 'Alpha-beta',
  backward: 'Backward induction',
};

const MOST_TERMS = 6;

export interface Telling {
  readonly heading: string;
  readonly text: string;
  readonly code: readonly string[];
  /** The lines that the step carries out. */
  readonly lit: readonly number[];
}

export function ordinal(count: number): string {
  const ending = { one: 'st', two: 'nd', few: 'rd' }[
    new Intl.PluralRules('en', { type: 'ordinal' }).select(count) as string
  ];
  return grouped(count) + (ending ?? 'th');
}

export const alphaText = ({ alpha }: Visit): string => (alpha === undefined ? '−∞' : shownNumber(alpha));
export const betaText = ({ beta }: Visit): string => (beta === undefined ? '+∞' : shownNumber(beta));

export class Teller {
  constructor(
    private readonly game: Game,
    readonly settings: SearchSettings,
  ) {}

  get prunes(): boolean {
    return this.settings.algorithm === 'alpha-beta';
  }

  role(mover: Mover): string {
    return mover === 'chance' || this.settings.algorithm === 'backward'
      ? playerName(mover)
      : mover === 1
        ? 'MAX'
        : 'MIN';
  }

  number(payoffs: Payoffs = DRAWN): string {
    return this.game.rules.stakes === 'general-sum' ? payoffsText(payoffs) : shownNumber(payoffs[0]);
  }

  /** "6", or "≥ 6" for a bound. A number that bounds nothing yet is only the variable v. */
  worth(visit: Visit): string {
    const { value, isFloor, isCeiling } = visit;
    return (isFloor && isCeiling ? '' : isFloor ? '≥ ' : isCeiling ? '≤ ' : 'v = ') + this.number(value);
  }

  /** What the numbers stand for. */
  get legend(): string {
    const { stakes } = this.game.rules;
    const meaning = {
      win: 'A leaf is worth 1 if Player 1 wins, −1 if Player 2 wins, and 0 for a draw.',
      lead: 'A leaf is worth Player 1’s final lead.',
      'constant-sum': 'Numbers are Player 1’s payoffs.',
      'general-sum': 'A pair is Player 1’s payoff, and then Player 2’s.',
    }[stakes];
    return meaning + (this.prunes ? ' α is what MAX is sure of so far, and β what MIN is.' : '');
  }

  tell(step: SearchStep): Telling {
    const { visit, kind } = step;
    if (this.settings.algorithm === 'backward') return this.backward(step);
    const code = this.codeFor(visit.mover);
    const [test, end] = [code.length - 2, code.length - 1];
    const lit = { enter: [0, 1], take: code.length > 5 ? [3, 4] : [3], cut: [test], return: [end] }[kind];
    const [heading, text] =
      kind === 'enter'
        ? this.entering(step)
        : kind === 'take'
          ? this.taking(visit)
          : kind === 'cut'
            ? this.cutting(pathOf(step))
            : this.returning(step);
    return { heading, text, code, lit };
  }

  /** Why the last of these visits was cut: a heading, and a sentence or two. */
  cutting(path: readonly Visit[]): [string, string] {
    const visit = path[path.length - 1];
    const { mover, moves, taken } = visit;
    const [value, bound] = [this.number(visit.value), mover === 1 ? visit.beta : visit.alpha];
    const rival = mover === 1 ? 2 : 1;
    const setsBound = ({ value: found }: Visit): boolean => compare(found?.[0] ?? 0, bound ?? 0) === 0;
    // The bound comes from the highest node of the rival's that had it before going this way.
    const sources = path.slice(0, -1).map((above, level) => {
      const earlier = itemsOf(above.seen).slice(0, above.moves.indexOf(path[level + 1].move));
      return above.mover === rival ? earlier.find(setsBound) : undefined;
    });
    const level = sources.findIndex(Boolean);
    const up = path.length - 1 - level;
    const where =
      level < 0
        ? ''
        : ` by ${this.moveName(sources[level]?.move ?? '')}${up === 1 ? '' : level === 0 ? ' at the root' : `, ${up} levels up`}`;
    const isTie = compare(visit.value?.[0] ?? 0, bound ?? 0) === 0;
    const [more, sign] = this.settings.ties === 'cut' ? ['≥', '≤'] : ['>', '<'];
    const left = moves.length - taken;
    return [
      mover === 1
        ? `Cut: α = ${alphaText(visit)} ${more} β = ${betaText(visit)}`
        : `Cut: β = ${betaText(visit)} ${sign} α = ${alphaText(visit)}`,
      [
        mover === 1 ? `MAX can get ${value} or more here.` : `MIN can hold this node to ${value} or less.`,
        `${mover === 1 ? 'MIN can already hold MAX to' : 'MAX already has'} ${shownNumber(bound ?? 0)}${where}, and so ${isTie ? 'gains nothing by coming' : 'will never come'} here.`,
        `${left === 1 ? 'The remaining move' : `The remaining ${grouped(left)} moves`} cannot change that.`,
      ].join(' '),
    ];
  }

  private moveName(move: Move): string {
    return moveWords(this.game.wording.moveLabel(move));
  }

  private codeFor(mover: Mover): string[] {
    const window = this.prunes ? ', α, β' : '';
    const [below, test] = [
      `value(child${window})`,
      this.settings.ties === 'cut' ? ['α ≥ β', 'β ≤ α'] : ['α > β', 'β < α'],
    ];
    if (mover === 'chance')
      return [
        'chanceValue(node)',
        '  v = 0',
        '  for each child of node',
        `    v = v + odds(child) × ${below}`,
        '  return v',
      ];
    const [pick, worst, own] = mover === 1 ? ['max', '−∞', 'α'] : ['min', '+∞', 'β'];
    const pruning = this.prunes
      ? [`    ${own} = ${pick}(${own}, v)`, `    if ${test[mover - 1]}, return v`]
      : [];
    return [
      `${pick}Value(node${window})`,
      `  v = ${worst}`,
      '  for each child of node',
      `    v = ${pick}(v, ${below})`,
      ...pruning,
      '  return v',
    ];
  }

  private entering({ visit, above }: SearchStep): [string, string] {
    const { mover, moves } = visit;
    if (visit.state === 'done')
      return ['The game is already over', `It is worth ${this.number(visit.value)}.`];
    const aim =
      mover === 'chance'
        ? 'Chance moves here, so the node is worth the weighted average'
        : `${this.role(mover)} moves here, and wants the ${mover === 1 ? 'highest' : 'lowest'}`;
    const task =
      moves.length === 1
        ? `${this.role(mover)} has only one move here.`
        : `${aim} of ${grouped(moves.length)} values.`;
    const window = above
      ? ` It inherits α = ${alphaText(visit)} and β = ${betaText(visit)}.`
      : ' Neither player is sure of anything yet: α = −∞ and β = +∞.';
    return [
      above ? `Down by ${this.moveName(visit.move)}` : 'Start at the root',
      task + (this.prunes ? window : ''),
    ];
  }

  private taking(visit: Visit): [string, string] {
    const { mover, choice, position, taken } = visit;
    const child = visit.seen?.item ?? visit;
    const [value, best] = [this.number(child.value), this.number(visit.value)];
    const heading =
      child.moves.length === 0
        ? `The ${ordinal(child.before + 1)} leaf is worth ${value}`
        : `${capitalised(this.moveName(child.move))} gives ${this.worth(child)}`;
    if (mover === 'chance')
      return [
        heading,
        `Its odds are ${exactText(this.game.rules.odds?.(position, child.move) ?? 0)}, which brings the weighted sum to ${best}.`,
      ];
    const [name, own, bound] = mover === 1 ? ['MAX', 'α', visit.alpha] : ['MIN', 'β', visit.beta];
    if (choice !== child.move)
      return [
        heading,
        `That is no ${mover === 1 ? 'higher' : 'lower'} than the ${best} that ${name} already has here, so nothing changes.`,
      ];
    const news =
      taken === 1
        ? `That is the first value here, so v = ${best}.`
        : `That is better for ${name}, so v ${mover === 1 ? 'rises' : 'falls'} to ${best}.`;
    const isBound = compare(bound ?? 0, visit.value?.[0] ?? 0) === 0;
    return [
      heading,
      news +
        (this.prunes
          ? isBound
            ? ` Now ${own} = ${best}.`
            : ` ${name} can do better higher up the tree, so ${own} stays at ${shownNumber(bound ?? 0)}.`
          : ''),
    ];
  }

  private returning({ visit, above }: SearchStep): [string, string] {
    const { mover, choice = '', isFloor, isCeiling } = visit;
    const value = this.number(visit.value);
    if (!above)
      return [
        `The game is worth ${value}`,
        mover === 'chance'
          ? 'That is the average over the moves of chance.'
          : `${this.role(mover)} gets it by ${this.moveName(choice)}.`,
      ];
    const exact =
      mover === 'chance'
        ? `The average is ${value}.`
        : `${this.role(mover)} does best by ${this.moveName(choice)}.`;
    const bound = `A cut below hid some leaves, so this node is only known to be worth ${value} or ${isFloor ? 'more' : 'less'}.`;
    const [tried, reason] =
      visit.moves.length === 1
        ? ['That was the only move here.', '']
        : ['Every move here has been tried.', exact];
    return [`Return ${this.worth(visit)}`, `${tried} ${isFloor && isCeiling ? reason : bound}`.trim()];
  }

  /** The working, after a colon, unless it is too long to read. */
  private weightedSum({ moves, seen, position }: Visit): string {
    if (moves.length > MOST_TERMS) return '';
    const terms = itemsOf(seen).map(
      ({ move, value }) =>
        `${exactText(this.game.rules.odds?.(position, move) ?? 0)} × ${this.number(value).replace(/^−.*/, '($&)')}`,
    );
    return `: ${terms.join(' + ')}`;
  }

  private backward({ kind, visit, above }: SearchStep): Telling {
    const code = [
      'while a node has no value',
      '  take one whose children have values',
      '  if a player moves there',
      '    copy that player’s best child',
      '  else average the children',
    ];
    if (kind === 'enter')
      return {
        heading: 'Start at the leaves',
        text: 'Their payoffs are known. Work up from them, a node at a time.',
        code,
        lit: [0],
      };
    const { mover, choice = '' } = visit;
    const [seen, value] = [itemsOf(visit.seen), this.number(visit.value)];
    const whole = this.game.rules.odds ? `On average, play ends with ${value}` : `Play ends with ${value}`;
    const heading = above ? `This node is worth ${value}` : whole;
    if (mover === 'chance') {
      const text = `That is the average of its moves, weighted by their odds${this.weightedSum(visit)}.`;
      return { heading, text, code, lit: [4] };
    }
    const isPair = this.game.rules.stakes === 'general-sum';
    const own = ({ value: payoffs = DRAWN }: Visit): Exact => payoffs[isPair ? mover - 1 : 0];
    const tied =
      seen.filter((child) => compare(own(child), own(visit)) === 0).length > 1
        ? ' Another move is as good, and the tie goes to the earlier.'
        : '';
    const offers = listed(
      seen.map((child) => shownNumber(own(child))),
      8,
    );
    const pick = `the ${isPair || mover === 1 ? 'highest' : 'lowest'} is ${shownNumber(own(visit))}, by ${this.moveName(choice)}`;
    const text =
      seen.length === 1
        ? `${playerName(mover)} has only one move.`
        : `${playerName(mover)} compares ${isPair ? 'their own payoffs, ' : ''}${offers}. ${capitalised(pick)}.${tied}`;
    return { heading, text, code, lit: [2, 3] };
  }
}
