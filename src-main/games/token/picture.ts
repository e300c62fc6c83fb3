import { displayName, withShortNumbers } from '../../base/words';
import type { Picture, PictureOptions, Shape } from '../../core/picture';
import type { Player } from '../../core/rules';
import { nameOf } from '../../core/words';
import { textWidth } from '../../figures/drawing/measure';
import {
  arcBetween,
  arrow,
  pointOn,
  ringLabel,
  ringOf,
  vertexShapes,
  type RingArc,
} from '../../figures/drawing/ring';
import { box, space, text } from '../../figures/drawing/shapes';
import type { TokenGame, TokenPosition } from './rules';

/** Past these sizes a graph is too dense to read, and a table too large for a page. */
export const MOST_DRAWN = 8;
const MOST_TABLED = 100;
/** A longer trail would hide the graph under it. */
const TRAIL_SHOWN = 8;

export interface TrailStep {
  readonly from: number;
  readonly to: number;
  readonly player: Player;
}

/** The last moves of a line, oldest first. */
export function trailOf(game: TokenGame, positions: readonly TokenPosition[]): TrailStep[] {
  const recent = positions.slice(-TRAIL_SHOWN - 1);
  return recent.slice(1).map(({ vertex }, index) => ({
    from: recent[index].vertex,
    to: vertex,
    player: game.mover(recent[index]),
  }));
}

function graph(game: TokenGame, positions: readonly TokenPosition[], options: PictureOptions): Picture {
  const { paper, ink, faint, accent, players } = options.palette;
  const { names } = game.spec;
  const { vertex: token, plies } = positions[positions.length - 1];
  const bow = names.length > 5 ? 10 : 16;
  const ring = ringOf(
    names.map((name) => ringLabel(name, options)),
    () => true,
    bow,
    4,
  );
  const trail = trailOf(game, positions);
  const playersOn = (arc: RingArc): Player[] =>
    ([1, 2] as const).filter((each) =>
      trail.some(({ from, to, player }) => from === arc.from && to === arc.to && player === each),
    );
  const isNext = (arc: RingArc): boolean => arc.from === token && plies > 0n;
  const rewardOn = (arc: RingArc): Shape[] => {
    const reward = withShortNumbers(game.shown(game.reward(arc.from, arc.to)));
    const at = pointOn(arc, names.length > 5 ? 0.66 : 0.5);
    const area = { ...at, width: textWidth(reward, 12, true) + 6, height: 16 };
    return [box(area, 5, { fill: paper, stroke: faint }), text(reward, at, 12, accent, { bold: true })];
  };
  return {
    width: ring.width,
    height: ring.height,
    shapes: [
      ...ring.arcs.flatMap((arc) =>
        playersOn(arc).length > 0 ? [] : arrow(arc, isNext(arc) ? accent : faint, 1),
      ),
      // Where both players have used an arc, the second bows out further.
      ...ring.arcs.flatMap((arc) =>
        playersOn(arc).flatMap((player, index) =>
          arrow(
            arcBetween(ring.vertices, arc.from, arc.to, bow + 16 * index),
            players[player].strong,
            2.4,
            player === 2,
          ),
        ),
      ),
      ...ring.arcs.filter(isNext).flatMap(rewardOn),
      ...ring.vertices.flatMap((vertex, index) =>
        index === token
          ? vertexShapes(vertex, { fill: accent, stroke: accent }, paper)
          : vertexShapes(vertex, { fill: paper, stroke: ink }, ink),
      ),
    ],
    targets: ring.vertices.map((vertex, index) => ({
      area: box(vertex, vertex.height / 2),
      label: index === token ? `${game.name(index)}, with the token` : `Move to ${game.name(index)}`,
      move: plies > 0n && index !== token ? names[index] : undefined,
    })),
  };
}

export function tokenPicture(
  game: TokenGame,
  positions: readonly TokenPosition[],
  options: PictureOptions,
): Picture | undefined {
  const names = game.spec.names.map(displayName);
  // A vertex's name is all the picture that a node needs.
  if (options.size === 'node') return undefined;
  const drawn = names.length <= MOST_DRAWN ? graph(game, positions, options) : undefined;
  if (options.size === 'pane' || names.length > MOST_TABLED) return drawn;
  const { vertex, scores } = positions[positions.length - 1];
  const rows = names.map((name, from) => [
    name,
    ...names.map((_, to) => (from === to ? '–' : game.shown(game.reward(from, to)))),
  ]);
  return {
    ...(drawn ?? space(0)),
    tables: [[['', ...names], ...rows]],
    caption: `The token is on ${names[vertex]}. ${nameOf(game, 1)} has ${game.shown(scores[0])} and ${nameOf(game, 2)} has ${game.shown(scores[1])}. Rewards run from row to column.`,
  };
}
