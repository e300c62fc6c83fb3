import { completeWording, type Estimates, type Game } from '../core/game';
import { misere, type Line, type Rules } from '../core/rules';
import { estimatesFrom, NO_GUESS, usualFeatures } from './estimates';
import { descriptionOf, kindOf } from './kind';
import { normalRules } from './rules-of';
import type { GameSpec } from './spec';

const LONGEST_OPENING_SHOWN = 6;

function afterOpening(opening: Line | undefined): string {
  if (!opening) return '';
  return ` · after ${opening.length > LONGEST_OPENING_SHOWN ? `${opening.length} moves` : opening.join(', ')}`;
}

function estimatesOf(spec: GameSpec, normal: Rules): Estimates | undefined {
  const kind = kindOf(spec);
  const features = kind.features?.(normal) ?? usualFeatures(normal);
  if (!features) return kind.estimates?.(normal);
  // A classic's estimates are about normal play.
  return estimatesFrom(
    normal,
    spec.misere && !normal.written ? { ...features, offered: [NO_GUESS] } : features,
  );
}

/** `normal` is the game as its own folder knows it, whether or not it is played misère. */
export function assemble(spec: GameSpec, canRepeat = false): { game: Game; normal: Rules } {
  const kind = kindOf(spec);
  const unsolved = normalRules(spec);
  const normal = canRepeat ? Object.assign(Object.create(unsolved) as Rules, { canRepeat }) : unsolved;
  const rules = spec.misere ? misere(normal) : normal;
  const own = { summary: kind.title, description: descriptionOf(kind, rules), ...kind.wording?.(normal) };
  const game: Game = {
    rules,
    wording: completeWording(rules, { ...own, summary: own.summary + afterOpening(spec.opening) }),
    heuristics: (!spec.misere && kind.heuristics?.(normal)) || [],
    estimates: estimatesOf(spec, normal),
    picture: (positions, options) => kind.picture(normal, positions, options),
  };
  return { game, normal };
}

export const openGame = (spec: GameSpec): Game => assemble(spec).game;
