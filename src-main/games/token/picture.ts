import { displayName } from '../../base/words';
import type { Picture, PictureOptions } from '../../core/picture';
import type { Player } from '../../core/rules';
import { arrow, ringLabel, ringOf, vertexShapes, type RingArc } from '../../figures/drawing/ring';
import { arranged, box } from '../../figures/drawing/shapes';
import { tablePanel } from '../../figures/drawing/table-panel';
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
  const ring = ringOf(
    names.map((name) => ringLabel(name, options)),
    () => true,
    names.length > 5 ? 10 : 16,
    4,
  );
  const trail = trailOf(game, positions);
  const playerOn = (arc: RingArc): Player | undefined =>
    trail.findLast(({ from, to }) => from === arc.from && to === arc.to)?.player;
  return {
    width: ring.width,
    height: ring.height,
    shapes: [
      ...ring.arcs.flatMap((arc) => (playerOn(arc) ? [] : arrow(arc, faint, 1))),
      ...ring.arcs.flatMap((arc) => {
        const player = playerOn(arc);
        return player ? arrow(arc, players[player].strong, 2.4, player === 2) : [];
      }),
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
  const drawn = names.length <= MOST_DRAWN ? [graph(game, positions, options)] : [];
  if (options.size === 'pane' || names.length > MOST_TABLED) return drawn.at(0);
  const { vertex, scores } = positions[positions.length - 1];
  const rows = names.map((name, from) => [
    name,
    ...names.map((_, to) => (from === to ? '–' : game.shown(game.reward(from, to)))),
  ]);
  return {
    ...arranged([...drawn, tablePanel([['', ...names], ...rows], options.palette)], 'row', 32),
    caption: `The token is on ${names[vertex]}. Player 1 has ${game.shown(scores[0])} and Player 2 has ${game.shown(scores[1])}. Rewards run from row to column.`,
  };
}
