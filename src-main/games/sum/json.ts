import * as v from 'valibot';
import { InputError } from '../../base/errors';
import { gameFields } from '../../formats/json';
import type { JsonForm } from '../kind';
import { gameFromJson, gameToJson } from '../saving';
import type { GameSpec } from '../spec';
import { sumOf, type SumSpec } from './spec';

const HEAPS = v.array(v.pipe(v.number(), v.integer(), v.minValue(0)));
const GAMES = v.array(v.looseObject({}));

const SUM = v.object({ parts: GAMES, heaps: HEAPS });
/** Format version 1 knew only sums of tournaments, all under one rule set. */
const FIRST_SUM = v.object({ rules: v.string(), tournaments: GAMES, heaps: HEAPS });

function asVersion1({ parts, heaps, settings }: SumSpec): object | undefined {
  const written = parts.map(gameToJson) as { kind: string; rules?: string }[];
  const rules = written.at(0)?.rules ?? settings?.rules ?? 'kings';
  if (written.some((part) => part.kind !== 'thrones' || part.rules !== rules)) return undefined;
  return { rules, tournaments: written.map(({ kind, rules, ...tournament }) => tournament), heaps };
}

function* partsOf(games: readonly object[]): Generator<GameSpec> {
  for (const game of games) {
    // Parts are never sums themselves, so a file cannot nest them without end.
    if ('kind' in game && game.kind === 'sum') throw new InputError('A part of a sum cannot be a sum.');
    yield gameFromJson(game);
  }
}

export const sumJson: JsonForm<SumSpec> = {
  write: (spec) => asVersion1(spec) ?? { parts: spec.parts.map(gameToJson), heaps: spec.heaps },
  read(json) {
    if (v.is(SUM, json)) return sumOf(partsOf(json.parts), json.heaps);
    const { rules, tournaments, heaps } = gameFields(FIRST_SUM, json);
    if (tournaments.length === 0 && rules === 'any') return { ...sumOf([], heaps), settings: { rules } };
    return sumOf(
      partsOf(tournaments.map((tournament) => ({ ...tournament, kind: 'thrones', rules }))),
      heaps,
    );
  },
  isVersion1: (spec) => asVersion1(spec) !== undefined,
};
