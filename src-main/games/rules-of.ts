// A game's rules and nothing else, which is all that a checker may use.
import { after, misere, type Rules } from '../core/rules';
import { kindOf } from './kind';
import type { GameSpec } from './spec';

/** The game as its own folder knows it, whether or not it is played misère. */
export function normalRules(spec: GameSpec): Rules {
  const own = kindOf(spec).rules(spec);
  const { players } = spec;
  const rules = players ? Object.assign(Object.create(own) as Rules, { players }) : own;
  return spec.opening ? after(rules, spec.opening) : rules;
}

export function rulesOf(spec: GameSpec): Rules {
  const rules = normalRules(spec);
  return spec.misere ? misere(rules) : rules;
}
