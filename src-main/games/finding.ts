// Finds random games that have wanted properties.
import { InputError, OutOfReachError } from '../base/errors';
import { MAX_SEED, seededRandom } from '../base/random';
import { grouped } from '../base/words';
import type { Work } from '../base/work';
import { PLAIN_ALPHA_BETA } from '../core/search/algorithms/all';
import { outcomeOf, Run } from '../core/search/run';
import { Searcher } from '../core/search/searcher';
import type { Visit } from '../core/search/steps';
import { valueKindOf } from '../core/values/all';
import type { Settings } from '../formats/reading';
import { quote } from '../formats/text';
import { createGame } from './creating';
import { kindOf } from './kind';
import { openGame } from './assembly';
import { solveStart } from './report';
import { openSolution, unsolved } from './solving';
import type { GameSpec } from './spec';

export interface Criteria {
  readonly winner?: 1 | 2;
  /** Exactly one first move is optimal. */
  readonly unique?: boolean;
  /** The first move of the game's rule of thumb is not optimal. */
  readonly trap?: boolean;
  /** How often alpha-beta cuts: "3..5", or "4". */
  readonly cuts?: string;
}

/** A kind's games by seed, with these values for its other parameters. */
export interface RandomGames {
  readonly kind: string;
  readonly values: Settings;
  readonly seed: number;
  readonly criteria: Criteria;
}

const MOST_TRIES = 5000;
/** One game that is out of reach may be bad luck. This many in a row means that the size is. */
const MOST_TOO_LARGE = 10;
/** In rounds of the search. */
const LONGEST_SEARCH = 3000;

function cutRange(typed: string): [number, number] {
  const [, least, most = least] = /^\s*(\d+)\s*(?:(?:\.\.|[-–]|to)\s*(\d+))?\s*$/.exec(typed) ?? [];
  if (least === undefined || Number(least) > Number(most))
    throw new InputError(`The number of cuts is a range, such as 3..5; found ${quote(typed)}.`);
  return [Number(least), Number(most)];
}

/** The root, after a whole run of alpha-beta. */
export function alphaBetaOf(spec: GameSpec): Visit {
  const searcher = new Searcher(openSolution(unsolved(spec)), PLAIN_ALPHA_BETA);
  const last = outcomeOf(new Run(searcher).seek(Infinity), LONGEST_SEARCH);
  if (!last) throw new OutOfReachError('Games of this size are too large for their cuts to be counted.');
  return last.visit;
}

async function meets(spec: GameSpec, { winner, unique, trap, cuts }: Criteria, work: Work): Promise<boolean> {
  const { rules, heuristics } = openGame(spec);
  const { hasResult, isResultOnly } = valueKindOf(rules);
  if (winner && !hasResult)
    throw new InputError(`A ${kindOf(spec).noun ?? 'game like this'} has a value, and no winner to ask for.`);
  if (winner === 2 && (unique || trap) && isResultOnly)
    throw new InputError(
      'Where Player 2 wins this game, every first move loses, so none is better than another. Ask for Player 1 to win.',
    );
  if (cuts !== undefined) {
    const [least, most] = cutRange(cuts);
    const found = alphaBetaOf(spec).cuts;
    if (found < least || found > most) return false;
  }
  if (!winner && !unique && !trap) return true;
  const {
    value,
    bestMoves = [],
    obstacle,
  } = await solveStart(spec, unique || trap ? 'moves' : 'result', work);
  if (!value.payoffs) throw new OutOfReachError(obstacle ?? 'Games of this size are out of reach.');
  const offered = trap ? (heuristics.at(0)?.candidates(rules.start) ?? []) : [];
  return (
    (!winner || value.result === winner) &&
    (!unique || bestMoves.length === 1) &&
    (!trap || (offered.length > 0 && !offered.some((move) => bestMoves.includes(move))))
  );
}

/** Games that meet the criteria, until too many in a row have not. The first that is tried is the seed's own. */
export async function* matchingGames(
  { kind, values, seed, criteria }: RandomGames,
  work: Work,
  make = (own: number): GameSpec => createGame(kind, { ...values, seed: String(own) }),
): AsyncGenerator<GameSpec> {
  const random = seededRandom(seed);
  let failures = 0;
  let tooLarge = 0;
  const watched = { ...work, report: (): void => work.report(failures / MOST_TRIES, 'Looking for a game') };
  for (let next = seed; failures < MOST_TRIES; next = random(MAX_SEED)) {
    watched.report();
    const spec = make(next);
    let isMatch = false;
    try {
      isMatch = await meets(spec, criteria, watched);
      tooLarge = 0;
    } catch (error) {
      tooLarge++;
      if (!(error instanceof OutOfReachError) || tooLarge === MOST_TOO_LARGE) throw error;
    }
    failures = isMatch ? 0 : failures + 1;
    if (isMatch) yield spec;
  }
}

export async function findGame(games: RandomGames, work: Work): Promise<GameSpec> {
  for await (const spec of matchingGames(games, work)) return spec;
  throw new OutOfReachError(
    `None of ${grouped(MOST_TRIES)} random games of this size is like that. Ask for less, or try another size.`,
  );
}
