import { MOST_DRAWN } from './picture';
import type { ThronesGame, ThronesPosition } from './rules';
import { RULE_CHOICES, type RuleSet } from './spec';
import { has } from './vertex-set';

export interface ThronesView {
  readonly rules: RuleSet;
  readonly ruleChoices: typeof RULE_CHOICES;
  /** As typed. */
  readonly names: readonly string[];
  readonly vertices: readonly {
    label: string;
    deleted: boolean;
    king: boolean;
    score: number;
  }[];
  /** A row of 0s and 1s for each vertex. */
  readonly beats: readonly string[];
  readonly isDrawn: boolean;
}

export function thronesView(game: ThronesGame, positions: readonly ThronesPosition[]): ThronesView {
  const { arcs, names, spec } = game;
  const { left } = positions[positions.length - 1];
  const kings = arcs.kings(left);
  return {
    rules: spec.rules,
    ruleChoices: RULE_CHOICES,
    names,
    vertices: names.map((_, x) => ({
      label: game.name(x),
      deleted: !has(left, x),
      king: kings.includes(x),
      score: arcs.score(left, x),
    })),
    beats: names.map((_, x) =>
      spec.tournament.beats.subarray(x * names.length, (x + 1) * names.length).join(''),
    ),
    isDrawn: names.length <= MOST_DRAWN,
  };
}
