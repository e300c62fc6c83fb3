import { operand } from '../../base/words';
import type { Argument, Passage } from '../../core/argument';
import type { Player } from '../../core/rules';
import { namesOf } from '../../core/words';
import { coloured } from '../../proofs/claim';
import { quantifiedRound, QUANTIFIER_NOTATION } from '../../proofs/quantifiers';
import { rewardNotation, tokenInduction } from './induction';
import type { TokenGame, TokenPosition } from './rules';
import type { TokenAnalysis } from './solver/analysis';

const tex = String.raw;

function claimOf(game: TokenGame, winner: Player): Passage {
  const { spec } = game;
  const { moves } = spec;
  const start = spec.start + 1;
  const relation = winner === 1 ? '>' : tex`\le`;
  const round = (first: string, second: string): string => quantifiedRound(winner, first, second);
  const [one, two] = namesOf(game);
  const text =
    winner === 1
      ? `${one} can finish ahead, whatever ${two} does.`
      : `Whatever ${one} does, ${two} can finish level or ahead.`;
  if (moves === 0n) return { text };
  const notation = `${rewardNotation(game)} ${QUANTIFIER_NOTATION}`;
  if (moves === 1n)
    return { text, notation, formulas: [round('i', 'j'), tex`\one{w(${start},i)} ${relation} \two{w(i,j)}`] };
  if (moves === 2n) {
    const totals = tex`\one{w(${start},i) + w(j,k)} ${relation} \two{w(i,j) + w(k,l)}`;
    return { text, notation, formulas: [tex`${round('i', 'j')}\;${round('k', 'l')}`, totals] };
  }
  return {
    text,
    notation,
    formulas: [
      tex`${round('i_1', 'j_1')}\;\cdots\;${round('i_m', 'j_m')}`,
      tex`\one{\textstyle\sum_t w(j_{t-1},i_t)} ${relation} \two{\textstyle\sum_t w(i_t,j_t)}`,
      tex`j_0 = ${start},\quad m = ${moves}`,
    ],
  };
}

/** From the start, the claim can be written with quantifiers, and a case that ends the game compares the two totals. */
export function tokenArgument(
  analysis: TokenAnalysis,
  winner: Player,
  from: TokenPosition,
  general: Argument<TokenPosition>,
): Partial<Argument<TokenPosition>> {
  const { game } = analysis;
  const shared = { induction: tokenInduction(analysis), isOneRound: from.plies <= 2n };
  if (from.plies !== game.start.plies) return shared;
  const total = (positions: readonly TokenPosition[], player: Player): string => {
    const rewards = positions.flatMap(({ vertex }, ply) =>
      ply > 0 && game.mover(positions[ply - 1]) === player
        ? game.plain(game.reward(positions[ply - 1].vertex, vertex))
        : [],
    );
    return coloured(
      player,
      rewards.map((reward, index) => (index > 0 ? operand(reward) : reward)).join(' + ') || '0',
    );
  };
  return {
    ...shared,
    claim: claimOf(game, winner),
    method: () => '',
    comparesTotals: true,
    closing(line) {
      const grounds = general.closing(line);
      if (!grounds || line.inLemma) return grounds;
      const formula = `${total(line.positions, 1)} ${winner === 1 ? '>' : tex`\le`} ${total(line.positions, 2)}`;
      return { ...grounds, formulas: [formula], sum: { heading: 'the totals are', formula } };
    },
  };
}
