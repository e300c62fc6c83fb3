import { InputError, OutOfReachError } from '../games/errors';
import type { Player } from '../games/game';
import type { GameSpec, TokenSpec } from '../games/spec';
import { formatDecimal } from '../games/token/decimal';
import { EXIT, type Command } from './command';
import { warnIgnored } from './ignored';
import { GAME_OPTIONS, readGames } from './input';
import { complain, print, showProgress } from './output';

export type Question = 'winner' | 'grundy' | 'json';

/** The line to print, and the reason if the game was out of reach. */
export interface Answer {
  readonly text: string;
  readonly obstacle?: string;
}

async function answerToken(spec: TokenSpec, question: Question): Promise<Answer> {
  if (question === 'grundy')
    throw new InputError('A token game has no Grundy value. Use --json for its margin.');
  const { solveToken } = await import('../games/token/table/solve');
  const { valueAt } = await import('../games/token/table/table');
  try {
    const margin = valueAt(await solveToken(spec, { report: showProgress }), 2n * spec.moves, spec.start);
    const winner: Player = margin > 0n ? 1 : 2;
    return {
      text: JSON.stringify(
        question === 'json' ? { winner, margin: formatDecimal(margin, spec.rewards.scale) } : winner,
      ),
    };
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    return {
      text: question === 'json' ? JSON.stringify({ winner: null, margin: null }) : '?',
      obstacle: error.message,
    };
  }
}

let impartial: typeof import('./solve-impartial') | undefined;

async function answer(spec: GameSpec, question: Question): Promise<Answer> {
  if (spec.kind === 'token') return answerToken(spec, question);
  impartial ??= await import('./solve-impartial');
  return impartial.answerImpartial(spec, question);
}

export const command: Command = {
  summary: 'Print the winner, 1 or 2, of each game in a file',
  usage: '[FILE]',
  operands: 1,
  options: {
    grundy: { help: 'Print the Grundy value instead' },
    json: { help: 'Print an object for each game' },
    ...GAME_OPTIONS,
  },
  async run(args) {
    const question = args.flag('json') ? 'json' : args.flag('grundy') ? 'grundy' : 'winner';
    if (question === 'json') warnIgnored(args, ['grundy'], 'with --json');
    let status: number = EXIT.done;
    for (const { spec, line } of await readGames(args)) {
      const { text, obstacle } = await answer(spec, question);
      print(text);
      if (obstacle === undefined) continue;
      complain(obstacle, line);
      status = EXIT.outOfReach;
    }
    return status;
  },
};
