import { formatDecimal } from '../../base/decimal';
import { seededRandom } from '../../base/random';
import { displayName, grouped, signed } from '../../base/words';
import type { Player } from '../../core/rules';
import { MOST_DRAWN, trailOf, type TrailStep } from './picture';
import { winnerByLead, type TokenGame, type TokenPosition } from './rules';
import { valueAt, type TokenTable } from './solver/value-table';
import type { TokenSpec } from './spec';

export interface MarginBar {
  readonly moves: string;
  readonly label: string;
  readonly margin: string;
  readonly winner: Player;
  /** Near enough to draw by. */
  readonly height: number;
}

export interface TokenView {
  /** As typed, and ready to display. */
  readonly names: readonly string[];
  readonly labels: readonly string[];
  readonly start: number;
  readonly moves: string;
  readonly token: number;
  readonly trail: readonly TrailStep[];
  readonly scores: readonly string[];
  readonly isDrawn: boolean;
  readonly chart: readonly MarginBar[];
}

const FEWEST_BARS = 8n;
const MOST_BARS = 100n;

/** The margin for each number of moves up to the game's own, or for a sample of them. */
function marginChart(spec: TokenSpec, table: TokenTable): MarginBar[] {
  const last = spec.moves > FEWEST_BARS ? spec.moves : FEWEST_BARS;
  const bars = last < MOST_BARS ? last : MOST_BARS;
  // Evenly spaced samples could all fall at one point of a period, and hide that the winner alternates.
  const random = seededRandom(1);
  const spacing = Math.min(Number(last / bars), 1000);
  return Array.from({ length: Number(bars) }, (_, index) => {
    const even = (last * BigInt(index + 1)) / bars;
    const moves = even === last ? last : even - BigInt(random(spacing));
    const lead = valueAt(table, 2n * moves, spec.start);
    const margin = formatDecimal(lead, spec.rewards.scale);
    return {
      moves: String(moves),
      label: grouped(moves),
      margin: signed(margin),
      winner: winnerByLead(lead),
      height: Number(margin),
    };
  });
}

/** Kept, because a chart may have to work rows of the table out again. */
const charts = new WeakMap<TokenTable, MarginBar[]>();

export function tokenView(
  game: TokenGame,
  positions: readonly TokenPosition[],
  table: TokenTable | undefined,
): TokenView {
  const { names, start, moves } = game.spec;
  const { vertex, scores } = positions[positions.length - 1];
  if (table && !charts.has(table)) charts.set(table, marginChart(game.spec, table));
  return {
    names,
    labels: names.map(displayName),
    start,
    moves: String(moves),
    token: vertex,
    trail: trailOf(game, positions),
    scores: scores.map((score) => game.shown(score)),
    isDrawn: names.length <= MOST_DRAWN,
    chart: (table && charts.get(table)) ?? [],
  };
}
