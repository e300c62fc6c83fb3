import * as v from 'valibot';
import type { Line } from '../../../core/rules';
import { lineId } from '../../../core/tree/node';
import { MORE_MOVES } from '../../../core/tree/outline';
import { VIEWS } from '../../../core/tree/views';
import { DIRECTIONS } from '../../../figures/tree/figure';
import { STYLE_FIELDS } from '../../../figures/tree/parts';
import { kindOf, lineAfter, type Edit, type GameSpec } from '../../../games/registry';
import { LineSchema, listOf, Whole } from '../../../study/checked';

export const ExplorePlace = v.object({
  view: v.picklist(VIEWS),
  /** `null` opens as deep as stays readable. */
  depth: v.nullable(Whole),
  focus: LineSchema,
  selected: LineSchema,
  folds: listOf(v.object({ line: LineSchema, shown: v.union([Whole, v.literal('open')]) })),
  trails: listOf(LineSchema),
  ...STYLE_FIELDS,
  direction: v.optional(v.picklist(DIRECTIONS)),
  pictures: v.optional(v.boolean()),
  once: v.optional(v.boolean()),
  subgames: v.optional(v.boolean()),
});
export type ExplorePlace = v.InferOutput<typeof ExplorePlace>;

export function firstPlace(spec: GameSpec): ExplorePlace {
  const kind = kindOf(spec);
  const view = kind.firstView ?? 'strategy';
  return { view, depth: null, focus: [], selected: kind.firstLine?.(spec) ?? [], folds: [], trails: [] };
}

/** What was unfolded stays so, under the moves' new names. */
export function placeAfter(edit: Edit, place: ExplorePlace): ExplorePlace {
  if (edit.rebase)
    return { ...firstPlace(edit.game), view: place.view, style: place.style, parts: place.parts };
  const follow = (line: Line): Line => lineAfter(edit, line);
  const followed = {
    ...place,
    focus: follow(place.focus),
    selected: follow(place.selected),
    folds: place.folds.map((fold) => ({ ...fold, line: follow(fold.line) })),
    trails: place.trails.map(follow),
  };
  const { select } = edit;
  if (!select) return followed;
  // What has just been edited must be on show, whether or not it is good play.
  const others = followed.folds.filter((fold) => lineId(fold.line) !== lineId(select));
  return {
    ...followed,
    view: 'all',
    selected: select,
    folds: [...others, { line: select, shown: MORE_MOVES }],
  };
}
