import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { gameFields, namesSchema } from '../../../formats/json';
import type { JsonForm } from '../../kind';
import { LIMITS, RULE_SET_NAMES, thronesSpec, type ThronesSpec } from '../spec';
import { fromTriangle, toTriangle } from './triangle';

const THRONES = v.object({
  rules: v.picklist(RULE_SET_NAMES),
  names: namesSchema(1, LIMITS.vertices),
  triangle: v.string(),
});

export const thronesJson: JsonForm<ThronesSpec> = {
  write: ({ rules, tournament }) => ({ rules, names: tournament.names, triangle: toTriangle(tournament) }),
  read(json) {
    const { rules, names, triangle } = gameFields(THRONES, json);
    const pairs = (names.length * (names.length - 1)) / 2;
    if (triangle.length !== pairs)
      throw new InputError(
        `${names.length} vertices need a triangle of ${pairs} digits; found ${triangle.length}.`,
      );
    return thronesSpec({ names, beats: fromTriangle(triangle).beats }, rules);
  },
};
