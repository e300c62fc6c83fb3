// The players' names. They are part of a game, though nothing that a solver finds depends on them.
import { PLAYERS } from '../core/rules';
import { checkedPlayers } from '../formats/names';
import type { Settings } from '../formats/reading';
import { kindOf } from './kind';
import type { GameSpec } from './spec';

/** An empty name stands for the usual one. Refuses two that are equal. */
export function withPlayers<Spec extends GameSpec>(spec: Spec, typed: readonly string[]): Spec {
  const players = checkedPlayers(typed);
  const text = kindOf(spec).renamedText?.(spec, players);
  return { ...spec, players: players.some(Boolean) ? players : undefined, ...(text && { text }) };
}

/** An edited game has the names of the old one, unless it says anything of its own. */
export const keepingPlayers = <Spec extends GameSpec>({ players }: GameSpec, edited: Spec): Spec =>
  players && !('players' in edited) ? { ...edited, players } : edited;

/** Whether one is the other with at most its players renamed. */
export function isSameGame(a: GameSpec, b: GameSpec): boolean {
  const fields = Object.keys({ ...a, ...b }) as (keyof GameSpec)[];
  const named = kindOf(a).renamedText ? ['players', 'text'] : ['players'];
  return fields.every((field) => named.includes(field) || a[field] === b[field]);
}

/** In a file that has no place for names, they are settings. */
export const PLAYER_SETTINGS = PLAYERS.map((player) => `player${player}`);

export const playerSettings = ({ players = [] }: GameSpec): Settings =>
  Object.fromEntries(players.map((name, index) => [PLAYER_SETTINGS[index], name || undefined]));

export function withPlayerSettings(spec: GameSpec, settings: Settings): GameSpec {
  if (!PLAYER_SETTINGS.some((name) => settings[name])) return spec;
  return withPlayers(
    spec,
    PLAYER_SETTINGS.map((name, index) => settings[name] ?? spec.players?.[index] ?? ''),
  );
}
