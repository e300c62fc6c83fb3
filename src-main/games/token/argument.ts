import { counted, operand } from '../../base/words';
import type { Argument, CaseLine, Passage } from '../../core/argument';
import type { Wording } from '../../core/game';
import { opponentOf, type Player } from '../../core/rules';
import { playerName } from '../../core/words';
import { quantifiedRound, QUANTIFIER_NOTATION } from '../../proofs/quantifiers';
import { tradeOff } from './explain';
import { rewardNotation, tokenInduction } from './induction';
import { leadOf, type TokenGame, type TokenPosition } from './rules';
import type { TokenAnalysis } from './solver/analysis';

const tex = String.raw;
const coloured = (player: Player, formula: string): string => `\\${player === 1 ? 'one' : 'two'}{${formula}}`;

function claimOf({ spec }: TokenGame, winner: Player): Passage {
  const { moves } = spec;
  const start = spec.start + 1;
  const relation = winner === 1 ? '>' : tex`\le`;
  const round = (first: string, second: string): string => quantifiedRound(winner, first, second);
  const text =
    winner === 1
      ? 'Player 1 can finish ahead, whatever Player 2 does.'
      : 'Whatever Player 1 does, Player 2 can finish level or ahead.';
  if (moves === 0n) return { text, formulas: [tex`\one{0} \le \two{0}`] };
  if (moves === 1n)
    return { text, formulas: [round('i', 'j'), tex`\one{w(${start},i)} ${relation} \two{w(i,j)}`] };
  if (moves === 2n) {
    const totals = tex`\one{w(${start},i) + w(j,k)} ${relation} \two{w(i,j) + w(k,l)}`;
    return { text, formulas: [tex`${round('i', 'j')}\;${round('k', 'l')}`, totals] };
  }
  return {
    text,
    formulas: [
      tex`${round('i_1', 'j_1')}\;\cdots\;${round('i_m', 'j_m')}`,
      tex`\one{\textstyle\sum_t w(j_{t-1},i_t)} ${relation} \two{\textstyle\sum_t w(i_t,j_t)}`,
      tex`j_0 = ${start},\quad m = ${moves}`,
    ],
  };
}

export function tokenArgument(
  analysis: TokenAnalysis,
  wording: Wording<TokenPosition>,
  winner: Player,
): Argument<TokenPosition> {
  const { game } = analysis;
  const bound = (position: TokenPosition): bigint => analysis.finalLead(game.score.reset(position));
  const limit = winner === 1 ? 'at least' : 'at most';
  const promise = (position: TokenPosition): string =>
    `from here on, Player 1’s points minus Player 2’s come to ${limit} ${game.shown(bound(position))}`;
  const within = winner === 1 ? tex`\ge` : tex`\le`;
  const wins = winner === 1 ? '>' : tex`\le`;
  const lastOf = ({ positions }: CaseLine<TokenPosition>): TokenPosition => positions[positions.length - 1];

  const rewardsOf = ({ positions }: CaseLine<TokenPosition>): { player: Player; plain: string }[] =>
    positions.slice(1).map(({ vertex }, index) => ({
      player: game.mover(positions[index]),
      plain: game.plain(game.reward(positions[index].vertex, vertex)),
    }));

  const total = (line: CaseLine<TokenPosition>, player: Player): string => {
    const own = rewardsOf(line).filter((reward) => reward.player === player);
    return coloured(
      player,
      own.map(({ plain }, index) => (index ? operand(plain) : plain)).join(' + ') || '0',
    );
  };

  /** Player 1's lead along the line, plus a cited bound, against what has to be shown. */
  const reckoning = (line: CaseLine<TokenPosition>, cited?: bigint): string => {
    const terms = rewardsOf(line).map(({ player, plain }, index) => {
      const sign = player === 2 ? '-' : index > 0 ? '+' : '';
      return `${sign} ${coloured(player, sign ? operand(plain) : plain)}`;
    });
    if (cited !== undefined) terms.push(`+ ${operand(game.plain(cited))}`);
    const goal = line.inLemma ? `${within} ${game.plain(bound(line.positions[0]))}` : `${wins} 0`;
    return `${terms.join(' ')} = ${game.plain(leadOf(lastOf(line)) + (cited ?? 0n))} ${goal}`;
  };

  return {
    claim: claimOf(game, winner),
    claimsOnlyAWin: true,
    preliminaries:
      game.spec.moves === 0n
        ? 'Neither player has a move, so both totals stay 0.'
        : `The players move the token in turn, each collecting the reward of the arc taken. The higher total wins, and a tie goes to Player 2. ${rewardNotation(game)} ${QUANTIFIER_NOTATION} A ply is one move by one player.`,
    isOneRound: game.spec.moves <= 1n,
    valueQuestion: (inLemma) =>
      inLemma
        ? 'If both play their best from the ringed node, what is Player 1’s final lead, counting from the lemma’s position?'
        : 'If both play their best from the ringed node, what is Player 1’s final lead?',
    induction: tokenInduction(analysis),
    lemma: (position) => ({
      subject: `${game.name(position.vertex)}, ${counted(position.plies, 'ply', 'plies')} left`,
      text:
        `With the token on ${game.name(position.vertex)}, ${counted(position.plies, 'ply', 'plies')} left and ` +
        `${playerName(opponentOf(winner))} to move, ${playerName(winner)} can make sure that ${promise(position)}.`,
    }),
    whyReplyWorks(position, reply) {
      const option = analysis.ranked(position).find(({ move }) => move === reply);
      if (!option || position.plies === 1n) return 'It is the last move, and no other earns more.';
      return `This move ${tradeOff(analysis, position, option)}. No move does better.`;
    },
    closing(line) {
      const last = lastOf(line);
      if (last.plies > 0n) return undefined;
      if (line.inLemma)
        return { text: 'The game ends, within the lemma’s bound.', formulas: [reckoning(line)] };
      return {
        text: `The game ends. ${wording.ending(last)}`,
        formulas: [`${total(line, 1)} ${wins} ${total(line, 2)}`],
      };
    },
    citation(line, lemmaName) {
      const upshot = line.inLemma ? 'the bound to be proved follows' : `${playerName(winner)} wins`;
      return {
        text: `${lemmaName} says that ${promise(lastOf(line))}. Add Player 1’s lead ${line.inLemma ? 'over this case’s two moves' : 'so far'}, and ${upshot}.`,
        formulas: [reckoning(line, bound(lastOf(line)))],
      };
    },
  };
}
