import type { Player } from '../core/game';
import { seededRandom } from '../base/random';
import type { Solution } from '../games/registry';
import type { RuleSet } from '../games/spec';
import { grouped, signed } from '../base/words';
import { formatDecimal } from '../base/decimal';
import { winnerByLead } from '../games/token/rules';
import type { TokenSolution } from '../games/token/kind';
import { valueAt } from '../games/token/solver/value-table';
import { asSum } from '../games/thrones/edits';

export interface MarginBar {
  readonly moves: string;
  readonly label: string;
  readonly margin: string;
  readonly winner: Player;
  /** Near enough to draw by. */
  readonly height: number;
}

/** What the controls beside the board show. Names are as typed. */
export type Setup = TokenSetup | TournamentSetup;

export interface TokenSetup {
  readonly kind: 'token';
  readonly names: readonly string[];
  readonly start: number;
  readonly moves: string;
  readonly chart: readonly MarginBar[];
}

export interface TournamentSetup {
  readonly kind: 'tournaments';
  readonly rules: RuleSet;
  readonly names: readonly (readonly string[])[];
  readonly heaps: readonly number[];
}

const FEWEST_BARS = 8n;
const MOST_BARS = 100n;

/** The margin for each number of moves up to the game's own, or for a sample of them. */
function marginChart({ spec, table }: TokenSolution): MarginBar[] {
  if (!table) return [];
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

export function setupOf(solution: Solution): Setup {
  if (solution.kind === 'token') {
    const { names, start, moves } = solution.spec;
    return { kind: 'token', names, start, moves: String(moves), chart: marginChart(solution) };
  }
  const { rules, tournaments, heaps } = asSum(solution.spec);
  return { kind: 'tournaments', rules, names: tournaments.map(({ names }) => names), heaps };
}
