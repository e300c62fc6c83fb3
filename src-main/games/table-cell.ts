// One cell of a table of sizes: its game, and where its moves lead.
import type { Work } from '../base/work';
import { opponentOf, type Rules } from '../core/rules';
import { cellAt, cellText, sizesAt, type Axis } from '../core/size-table';
import { optimalMoves } from '../core/solved';
import { isKnown, type Value } from '../core/value';
import { valueKindOf } from '../core/values/all';
import { mexSentence } from '../core/words';
import { kindOf } from './kind';
import { solveNearStart } from './report';
import { heapNameOf, sizesOf, subjectFor, withSizes } from './sizes';
import type { GameSpec } from './spec';

export interface CellMove {
  readonly label: string;
  /** The position that it leaves, in a game whose positions are sizes. */
  readonly leaves?: string;
  /** The cells that stand for that position: several after a split, and none outside the table. */
  readonly cells: readonly number[];
  readonly value: string;
  /** Whether it wins, or in a game with payoffs is as good as any. */
  readonly isBest: boolean;
}

export interface CellView {
  readonly verdict: string;
  readonly working?: string;
  readonly valueHeading: string;
  readonly moves: readonly CellMove[];
}

interface Cell {
  readonly spec: GameSpec;
  readonly axes: readonly Axis[];
  readonly point: readonly number[];
}

/** The game itself at those sizes, or its twin if only that has them. Throws `InputError` if it cannot be so large. */
export function gameOfCell({ spec, axes, point }: Cell): GameSpec {
  const own = sizesOf(spec);
  const isOwn = axes.every(({ name }) => Object.hasOwn(own, name));
  return withSizes(isOwn ? spec : subjectFor(spec, axes), sizesAt(axes, point));
}

const HEADINGS = { grundy: 'G', outcome: 'P or N', winner: 'Winner' };

function verdictOf(rules: Rules, value: Value): string {
  if (rules.isImpartial && typeof value.result === 'number')
    return `The player to move ${value.result === 1 ? 'wins' : 'loses'}.`;
  return isKnown(value) ? `${valueKindOf(rules).verdict(rules, value, {})}.` : 'This is out of reach.';
}

export async function describeCell({ spec: given, axes, point }: Cell, work: Work): Promise<CellView> {
  const spec = withSizes(subjectFor(given, axes), sizesAt(axes, point));
  const solved = await solveNearStart(spec, true, work);
  const { rules, wording } = solved.game;
  const { start, heaps, isImpartial } = rules;
  const space = isImpartial ? kindOf(spec).sizes?.space?.(spec) : undefined;
  const here = sizesOf(spec);

  function cellsOf(position: unknown): number[] {
    const heap = heapNameOf(spec) ?? '';
    const parts = heaps
      ? heaps.sizesIn(position).map((size) => ({ [heap]: String(size) }))
      : [space?.sizesAt(position)];
    return parts.flatMap((part) => {
      const staysInTable = (name: string): boolean =>
        axes.some((axis) => axis.name === name) || part?.[name] === here[name];
      if (!part || !Object.keys(part).every(staysInTable)) return [];
      return (
        cellAt(
          axes,
          axes.map(({ name }) => Number(part[name] ?? here[name])),
        ) ?? []
      );
    });
  }

  const { result, grundy } = solved.value(start);
  const options = solved.options(start).map((option) => {
    const next = rules.play(start, option.move);
    return { ...option, next, value: solved.value(next) };
  });
  const best = new Set(result === 2 ? [] : optimalMoves(options));
  const hasGrundy = options.every(({ value }) => value.grundy !== undefined) && grundy !== undefined;
  const plain = isImpartial ? 'outcome' : 'winner';
  const shown = hasGrundy ? 'grundy' : plain;
  const moves = options.map(({ move, next, value }): CellMove => {
    // Player 2 is to move there, and P or N is about whoever is.
    const seen =
      isImpartial && typeof value.result === 'number'
        ? { ...value, result: opponentOf(value.result) }
        : value;
    return {
      label: wording.moveLabel(move),
      leaves: heaps || space ? wording.nodeLabel(next) : undefined,
      cells: cellsOf(next),
      value: cellText(seen, shown),
      isBest: best.has(move),
    };
  });
  return {
    verdict: verdictOf(rules, solved.value(start)),
    working: hasGrundy
      ? mexSentence(
          'This position',
          grundy,
          options.map(({ value }) => value),
        )
      : undefined,
    valueHeading: result ? HEADINGS[shown] : 'Value',
    moves,
  };
}
