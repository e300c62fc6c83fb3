import { displayName, listed } from '../../base/words';
import { opponentOf } from '../../core/rules';
import type { Remark } from '../../core/solved';
import { nameOf } from '../../core/words';
import { leadOf, type TokenPosition } from './rules';
import type { RankedMove, TokenAnalysis } from './solver/analysis';

/** What a move earns, and what the rest of the game then takes back or adds. */
function tradeOff({ game }: TokenAnalysis, position: TokenPosition, option: RankedMove): string {
  const mover = game.mover(position);
  const earns = `earns ${game.shown(option.reward)}`;
  const lead = leadOf(position);
  const final = lead + (mover === 1 ? option.gain : -option.gain);
  // The badges count the points already collected, so the sentence must arrive at them.
  const total =
    lead === 0n
      ? ''
      : `. That takes ${nameOf(game, 1)}’s lead from ${game.shown(lead)} now to ${game.shown(final)} at the end`;
  if (position.plies === 1n) return `${earns} and ends the game`;
  if (option.answer === 0n) return `${earns}, and best play from there is level${total}`;
  const gainer = nameOf(game, option.answer > 0n ? opponentOf(mover) : mover);
  const amount = game.shown(option.answer > 0n ? option.answer : -option.answer);
  return `${earns}, and best play from there is worth ${amount} to ${gainer}: a net ${game.shown(option.gain)} for ${nameOf(game, mover)}${total}`;
}

export function explainToken(analysis: TokenAnalysis, position: TokenPosition): Remark[] {
  const { game } = analysis;
  const [best, ...others] = analysis.ranked(position);
  const name = displayName(best.move);
  const tied = others.filter((other) => other.gain === best.gain);
  const runnerUp = others.at(tied.length);
  const sentences = [`Moving to ${name} ${tradeOff(analysis, position, best)}.`];
  if (tied.length > 0) {
    const rule = tied[0].reward < best.reward ? 'the larger reward' : 'the earlier vertex';
    const names = listed(tied.map((other) => displayName(other.move)));
    sentences.push(
      `${names} ${tied.length === 1 ? 'does' : 'do'} just as well; the strategy prefers ${rule}.`,
    );
  } else if (runnerUp) {
    sentences.push(
      `The next best, ${displayName(runnerUp.move)}, is worse by ${game.shown(best.gain - runnerUp.gain)}.`,
    );
  } else {
    sentences.push('It is the only move.');
  }
  const remarks = [{ heading: `Why ${name}`, text: sentences.join(' ') }];

  const greedyMoves = new Set(game.greedyMoves(position));
  const greedy = others.find((other) => greedyMoves.has(other.move));
  if (greedy && !greedyMoves.has(best.move)) {
    const text = `The largest reward is not the best move here. ${displayName(greedy.move)} ${tradeOff(analysis, position, greedy)}.`;
    remarks.push({ heading: 'Greed does not pay', text });
  }
  return remarks;
}
