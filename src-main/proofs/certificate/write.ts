import { gameToJson } from '../../games/saving';
import { OutOfReachError } from '../../base/errors';
import { openSolution, type Solution } from '../../games/registry';
import type { SumSolution } from '../../games/sum/kind';
import { grouped } from '../../base/words';
import type { Work } from '../../base/work';
import {
  FORMAT,
  VERSION,
  type GrundyStep,
  type Method,
  type StrategyStep,
  type TableStep,
} from '../../games/token/certificate/schema';
import { ThronesSteps } from '../../games/thrones/certificate/steps';
import { strategySteps, suitsStrategy, tableSteps } from '../../games/token/certificate/steps';

const MAX_POSITIONS = 3_000_000;
const MAX_BYTES = 256 * 2 ** 20;
const CHUNK_LENGTH = 2 ** 18;
const UNSOLVED = 'The game has not been solved.';

type Step = StrategyStep | TableStep | GrundyStep;

function* sumSteps({ spec, tables }: SumSolution): Generator<GrundyStep> {
  for (const [index, tournament] of spec.tournaments.entries()) {
    for (const step of new ThronesSteps(tournament, spec.rules, tables[index], true).prove())
      yield { part: index + 1, ...step };
  }
}

function proofOf(solution: Solution): { method: Method; steps: Iterable<Step> } {
  if (solution.kind === 'sum') return { method: 'grundy', steps: sumSteps(solution) };
  if (solution.kind === 'thrones') {
    const { spec, table } = solution;
    return { method: 'grundy', steps: new ThronesSteps(spec.tournament, spec.rules, table, false).prove() };
  }
  const { spec, table } = solution;
  if (!table) throw new OutOfReachError(UNSOLVED);
  return suitsStrategy(spec)
    ? { method: 'strategy', steps: strategySteps(spec, table) }
    : { method: 'table', steps: tableSteps(spec, table) };
}

function positionsIn(step: Step): number {
  if (step.kind === 'periodic') return step.base.length * step.base[0].length;
  return step.kind === 'row' ? step.values.length : 1;
}

/** The text of a certificate in pieces, with a step a line. Throws `OutOfReachError` once it passes a cap. */
export function* certificateText(solution: Solution, work: Work): Generator<string> {
  const solved = openSolution(solution);
  const { winner, exact } = solved.value(solved.game.start);
  if (!winner || (solution.kind === 'sum' && exact === undefined))
    throw new OutOfReachError(solved.obstacle ?? UNSOLVED);
  const { method, steps } = proofOf(solution);
  const header = JSON.stringify({ format: FORMAT, version: VERSION, winner, method });
  let chunk = `${header.slice(0, -1)},\n"game":${JSON.stringify(gameToJson(solution.spec))},\n"steps":[`;
  let [positions, bytes] = [0, 0];
  const take = (): string => {
    bytes += Buffer.byteLength(chunk);
    if (bytes > MAX_BYTES)
      throw new OutOfReachError(
        `The certificate would be larger than the cap of ${MAX_BYTES / 2 ** 20} MiB.`,
      );
    work.report(positions / MAX_POSITIONS, `Writing the certificate, ${grouped(positions)} positions so far`);
    const taken = chunk;
    chunk = '';
    return taken;
  };
  for (const step of steps) {
    chunk += `${positions > 0 ? ',' : ''}\n${JSON.stringify(step)}`;
    positions += positionsIn(step);
    if (positions > MAX_POSITIONS) {
      throw new OutOfReachError(
        `The certificate would hold more than the cap of ${grouped(MAX_POSITIONS)} positions.`,
      );
    }
    if (chunk.length > CHUNK_LENGTH) yield take();
  }
  chunk += '\n]}\n';
  yield take();
}
