import { OutOfReachError } from '../games/errors';
import type { Player } from '../games/game';
import { LIMITS, type SumSpec, type ThronesSpec, type Tournament } from '../games/spec';
import { Arcs } from '../games/thrones/arcs';
import { coreOf, coreSubset } from '../games/thrones/core';
import { masksOf } from '../games/thrones/masks';
import { rootValue } from '../games/thrones/table/solve';
import { flush } from './output';
import type { Answer, Question } from './solve';
import { terminalWork } from './work';

/** Up to here a table takes less time than looking for a theorem that would spare it. */
const SMALL_VERTICES = 16;

/** The one number asked for, with no work beyond it. Undefined where the table cannot give it. */
function tabledValue(
  { tournament, rules }: ThronesSpec,
  grundy: boolean,
): Promise<number> | number | undefined {
  if (tournament.names.length <= SMALL_VERTICES)
    return rootValue({ beats: masksOf(tournament), rules, grundy }, terminalWork);
  flush();
  const arcs = new Arcs(tournament);
  if (arcs.source(arcs.all) !== undefined) return 0;
  if (!grundy && arcs.pretenders(arcs.all).length > 0) return 1;
  const core = coreOf(arcs, arcs.all, rules);
  // The spare vertex, which comes last, is left out when it stands for an even number.
  const counts = coreSubset(core, arcs.all) >= 2 ** (core.vertices.length - 1);
  const vertices = counts ? core.vertices : core.vertices.slice(0, -1);
  if (vertices.length > (grundy ? LIMITS.grundyVertices : LIMITS.winnerVertices)) return undefined;
  return rootValue({ beats: arcs.masks(vertices), rules, grundy }, terminalWork);
}

/** Null stands for what is out of reach. */
interface Findings {
  readonly winner: Player | null;
  readonly grundy: number | null;
  readonly winningMoves: readonly string[] | null;
  readonly obstacle?: string;
}

let registry: typeof import('../games/registry') | undefined;

async function solveInFull(spec: ThronesSpec | SumSpec): Promise<Findings> {
  registry ??= await import('../games/registry');
  const solved = registry.openSolution(await registry.solve(spec, terminalWork));
  const { game, obstacle } = solved;
  const { winner = null, exact } = solved.value(game.start);
  const options = winner === 2 ? [] : solved.options(game.start);
  const known = winner !== null && options.every(({ optimal }) => optimal !== undefined);
  const winningMoves = known ? options.filter(({ optimal }) => optimal).map(({ move }) => move) : null;
  return { winner, grundy: exact === undefined ? null : Number(exact), winningMoves, obstacle };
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

async function find(spec: ThronesSpec | SumSpec, question: Question): Promise<Findings> {
  try {
    const value =
      spec.kind === 'thrones' && question !== 'json'
        ? await tabledValue(spec, question === 'grundy')
        : undefined;
    if (value === undefined) return await solveInFull(spec);
    return { winner: value === 0 ? 2 : 1, grundy: question === 'grundy' ? value : null, winningMoves: null };
  } catch (error) {
    if (!(error instanceof OutOfReachError)) throw error;
    return { winner: null, grundy: null, winningMoves: null, obstacle: error.message };
  }
}

export async function answerImpartial(spec: ThronesSpec | SumSpec, question: Question): Promise<Answer> {
  const { winner, grundy, winningMoves, obstacle = 'The game is out of reach.' } = await find(spec, question);
  const wanted = question === 'grundy' ? grundy : winner;
  const text =
    question === 'json'
      ? JSON.stringify({
          winner,
          grundy,
          winningMoves,
          ...(spec.kind === 'thrones' && kingsAndHeirs(spec.tournament)),
        })
      : String(wanted ?? '?');
  return wanted === null ? { text, obstacle } : { text };
}
