// What the New dialog shows.
import { InputError } from '../base/errors';
import type { Graphic } from '../core/picture';
import { hasGrundyValues } from '../core/rules';
import { valueKindOf } from '../core/values/all';
import { WINDOW_PALETTE } from '../figures/drawing/palette';
import type { Settings } from '../formats/reading';
import { createGame } from './creating';
import { allKinds, descriptionOf, kindOf, type GameKind, type Reach } from './kind';
import { rulesOf } from './rules-of';
import { openGame } from './assembly';
import type { GameSpec } from './spec';

export interface KindCard extends Pick<GameKind, 'id' | 'title' | 'blurb' | 'parameters' | 'canHideValues'> {
  readonly description: string;
  readonly picture: Graphic;
  readonly canJoinSum: boolean;
  readonly hasWinner: boolean;
  readonly ruleOfThumb?: string;
}

/** A board a few moves in says more than an empty one. */
function sampleOf(spec: GameSpec): Graphic {
  const { rules, picture } = openGame(spec);
  const positions = [rules.start];
  for (let ply = 0; ply < 3; ply++) {
    const position = positions[ply];
    const moves = rules.moves(position);
    if (moves.length < 4) break;
    positions.push(rules.play(position, moves[Math.floor(moves.length * [0.6, 0.3, 0.7][ply])]));
  }
  const {
    width = 0,
    height = 0,
    shapes = [],
  } = picture(positions, { palette: WINDOW_PALETTE, size: 'node' }) ??
  picture(positions, { palette: WINDOW_PALETTE, size: 'pane' }) ??
  {};
  return { width, height, shapes };
}

export function kindCards(): KindCard[] {
  return allKinds().flatMap((kind) => {
    const { id, title, blurb, parameters, canHideValues, create, emblem } = kind;
    if (!create) return [];
    const spec = createGame(id, {});
    return {
      id,
      title,
      blurb,
      description: descriptionOf(kind, {}),
      parameters,
      canHideValues,
      picture: emblem?.(WINDOW_PALETTE) ?? sampleOf(spec),
      canJoinSum: hasGrundyValues(rulesOf(spec)),
      hasWinner: valueKindOf(rulesOf(spec)).hasResult,
      ruleOfThumb: openGame(spec).heuristics.at(0)?.name,
    };
  });
}

export interface Caution {
  readonly text: string;
  readonly tone?: 'bad' | 'plain';
}

const CAUTIONS: Record<Reach, Caution> = {
  all: { text: '' },
  result: {
    tone: 'plain',
    text: 'At this size Riposte finds the result, which may take a while, and solves other positions as you select them.',
  },
  winner: {
    tone: 'plain',
    text: 'At this size Riposte finds the winner, but Grundy values are out of reach.',
  },
  little: { tone: 'bad', text: 'This size is out of reach, unless a theorem settles it.' },
  nothing: {
    tone: 'bad',
    text: 'This size is out of reach. You can still play it, and solve a later position by making it the start.',
  },
};

/** Said before a game is made: what is wrong with its parameters, or what its size allows. */
export function checkParameters(id: string, values: Settings): Caution {
  const kind = kindOf({ kind: id });
  try {
    // Games that are always within reach may be slow to make, and are checked when they are.
    return kind.reach ? CAUTIONS[kind.reach(createGame(id, values))] : CAUTIONS.all;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { tone: 'bad', text: error.message };
  }
}
