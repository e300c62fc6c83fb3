import { InputError } from '../base/errors';
import type { Findings, Goal } from '../games/kind';
import { solveStart } from '../games/registry';
import type { GameSpec, Tournament } from '../games/spec';
import { Arcs } from '../games/thrones/arcs';
import { EXIT, type Command } from './command';
import { warnIgnored } from './ignored';
import { GAME_OPTIONS, readGames } from './input';
import { complain, flush, print } from './output';
import { terminalWork } from './work';

type Question = 'winner' | 'grundy' | 'json';

/** A larger tournament may take a while, so the results before it are shown first. */
const INSTANT_VERTICES = 16;

function goalOf(question: Question, { kind }: GameSpec): Goal {
  if (question === 'winner') return 'winner';
  if (question === 'json') return kind === 'token' ? 'value' : 'moves';
  if (kind === 'token') throw new InputError('A token game has no Grundy value. Use --json for its margin.');
  return 'value';
}

function kingsAndHeirs(tournament: Tournament): { kings: string[]; heirs: Record<string, string[]> } {
  const arcs = new Arcs(tournament);
  const name = (vertex: number): string => tournament.names[vertex];
  return {
    kings: arcs.kings(arcs.all).map(name),
    heirs: Object.fromEntries(
      [...arcs.heirs(arcs.all)].map(([vertex, heirs]) => [name(vertex), heirs.map(name)]),
    ),
  };
}

/** Null stands for what is out of reach. */
function jsonOf(spec: GameSpec, { winner, exact, winningMoves }: Findings): string {
  if (spec.kind === 'token') return JSON.stringify({ winner: winner ?? null, margin: exact ?? null });
  return JSON.stringify({
    winner: winner ?? null,
    grundy: exact === undefined ? null : Number(exact),
    winningMoves: winningMoves ?? null,
    ...(spec.kind === 'thrones' && kingsAndHeirs(spec.tournament)),
  });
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
      if (spec.kind === 'thrones' && spec.tournament.names.length > INSTANT_VERTICES) flush();
      const found = await solveStart(spec, goalOf(question, spec), terminalWork);
      const wanted = question === 'grundy' ? found.exact : found.winner;
      print(question === 'json' ? jsonOf(spec, found) : String(wanted ?? '?'));
      if (wanted !== undefined) continue;
      complain(found.obstacle ?? 'The game is out of reach.', line);
      status = EXIT.outOfReach;
    }
    return status;
  },
};
