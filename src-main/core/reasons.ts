// Why a move is good or bad, in a game that has no idea behind it: by a threat, or by the line that follows.
import { listed } from '../base/words';
import type { Game } from './game';
import { opponentOf, type Move, type Player, type Rules } from './rules';
import { resultOf, type Value } from './value';
import { valueKindOf } from './values/all';
import { moveWords, nameOf, resultClause } from './words';

interface Solved<P> {
  readonly game: Game<Rules<P>>;
  value(position: P): Value;
  reply(position: P): Move | undefined;
}

/** Looking for a threat takes three moves' worth of search. */
const MOST_MOVES = 30;
const MOST_PLIES_TOLD = 7;

export class Reasons<P> {
  constructor(private readonly solved: Solved<P>) {}

  /** For a best move. It may be empty. */
  forMove(position: P, move: Move): string {
    const { rules, wording } = this.solved.game;
    const after = rules.play(position, move);
    if (rules.moves(after).length === 0) return `That ends the game. ${wording.ending(after)}`;
    return this.block(position, move) ?? this.threat(position, after) ?? this.lineFrom(after);
  }

  private name(move: Move): string {
    return moveWords(this.solved.game.wording.moveLabel(move));
  }

  /** Where the last move wins, being about to move last is no threat worth the name. */
  private get hasThreats(): boolean {
    const { rules } = this.solved.game;
    return valueKindOf(rules).isResultOnly && !rules.isImpartial;
  }

  /** The moves by which a player, whose turn it is, wins on the spot. */
  private winsAtOnce(position: P, player: Player): Move[] {
    const { rules } = this.solved.game;
    const moves = rules.mover(position) === player ? rules.moves(position) : [];
    return moves.slice(0, MOST_MOVES).filter((move) => {
      const after = rules.play(position, move);
      return rules.moves(after).length === 0 && resultOf(rules, rules.payoffs(after)) === player;
    });
  }

  /** For each move from a position: how the other player then wins on the spot. */
  private punishments(position: P): { move: Move; wins: Move[] }[] {
    const { rules } = this.solved.game;
    const mover = rules.mover(position);
    const moves = rules.moves(position);
    if (!this.hasThreats || mover === 'chance' || moves.length < 2 || moves.length > MOST_MOVES) return [];
    return moves.map((move) => ({
      move,
      wins: this.winsAtOnce(rules.play(position, move), opponentOf(mover)),
    }));
  }

  private block(position: P, move: Move): string | undefined {
    const all = this.punishments(position);
    const others = all.filter((each) => each.move !== move);
    const [threat] = sharedBy(others);
    if (threat === undefined || all.every(({ wins }) => wins.length > 0)) return undefined;
    const opponent = opponentOf(this.solved.game.rules.mover(position) as Player);
    return `After any other move, ${nameOf(this.solved.game.rules, opponent)} wins at once by ${this.name(threat)}.`;
  }

  private threat(position: P, after: P): string | undefined {
    const { rules } = this.solved.game;
    const all = this.punishments(after);
    if (all.length === 0 || rules.mover(after) === rules.mover(position)) return undefined;
    const opponent = nameOf(rules, rules.mover(after));
    const defences = all.filter(({ wins }) => wins.length === 0);
    const [threat] = sharedBy(all.filter(({ wins }) => wins.length > 0));
    if (threat !== undefined && defences.length === 0)
      return `It threatens ${this.name(threat)}, which ${opponent} cannot stop.`;
    if (threat !== undefined && defences.length === 1) {
      const [{ move }] = defences;
      const forced = `It threatens to win by ${this.name(threat)}, so ${opponent} must play ${this.name(move)}.`;
      return `${forced} ${this.lineFrom(rules.play(after, move))}`.trim();
    }
    if (defences.length > 0) return undefined;
    for (const first of all[0].wins) {
      const [second] = sharedBy(all.filter(({ wins }) => !wins.includes(first)));
      if (second !== undefined)
        return `It threatens both ${listed([first, second].map((each) => this.name(each)))}, and ${opponent} cannot stop both.`;
    }
    return undefined;
  }

  private lineFrom(start: P): string {
    const { rules, wording } = this.solved.game;
    const moves: string[] = [];
    let position = start;
    while (moves.length < MOST_PLIES_TOLD) {
      const move = this.solved.reply(position);
      if (move === undefined) break;
      moves.push(moveWords(wording.movePhrase(position, move)));
      position = rules.play(position, move);
    }
    if (moves.length === 0) return '';
    const line = `Best play goes on: ${moves.join(moves.some((move) => move.includes(',')) ? '; ' : ', ')}`;
    const { result } = this.solved.value(position);
    if (rules.moves(position).length > 0) return `${line}, and so on.`;
    return result ? `${line}, and ${resultClause(rules, result)}.` : `${line}.`;
  }
}

const sharedBy = (all: readonly { wins: readonly Move[] }[]): Move[] =>
  all.at(0)?.wins.filter((move) => all.every(({ wins }) => wins.includes(move))) ?? [];
