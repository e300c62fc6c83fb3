import type { Board, SumBoard, ThronesBoard, TokenBoard } from '../games/board';
import { OutOfReachError } from '../base/errors';
import { layOutGraph, type BoardArc, type Ring } from './drawing/ring';
import type { Colour, Point, Shape } from '../core/picture';
import { textWidth } from './drawing/measure';
import type { Palette } from './drawing/palette';
import { box, shifted, text, type Panel } from './drawing/shapes';

export const MOST_TABLED = 100;
const PANEL_GAP = 32;
const ROW_HEIGHT = 26;
const CROWN = [
  [-6, 4],
  [-7, -4],
  [-3, -0.5],
  [0, -6],
  [3, -0.5],
  [7, -4],
  [6, 4],
];

function sideBySide(panels: readonly Panel[]): Panel {
  const shapes: Shape[] = [];
  let x = 0;
  for (const panel of panels) {
    for (const shape of shifted(panel.shapes, x, 0)) shapes.push(shape);
    x += panel.width + PANEL_GAP;
  }
  return { width: x - PANEL_GAP, height: Math.max(...panels.map(({ height }) => height)), shapes };
}

function captioned(panel: Panel, caption: string, { muted }: Palette): Panel {
  return {
    width: Math.max(panel.width, textWidth(caption, 12)),
    height: panel.height + 26,
    shapes: [...panel.shapes, text(caption, { x: 0, y: panel.height + 18 }, 12, muted, { anchor: 'start' })],
  };
}

function tablePanel(rows: readonly (readonly string[])[], { ink, muted, faint }: Palette): Panel {
  const widths = rows[0].map(
    (_, column) => Math.max(14, ...rows.map((row) => textWidth(row[column], 13, true))) + 14,
  );
  const width = widths.reduce((sum, each) => sum + each);
  const shapes = rows.flatMap((row, index): Shape[] => {
    const bottom = (index + 1) * ROW_HEIGHT;
    let x = 0;
    return [
      {
        kind: 'polyline',
        points: [
          { x: 0, y: bottom },
          { x: width, y: bottom },
        ],
        stroke: faint,
        strokeWidth: 0.6,
      },
      ...row.flatMap((cell, column) => {
        const bold = index === 0 || column === 0;
        x += widths[column];
        return cell
          ? text(cell, { x: x - widths[column] / 2, y: bottom - ROW_HEIGHT / 2 }, 13, bold ? muted : ink, {
              bold,
            })
          : [];
      }),
    ];
  });
  return { width, height: rows.length * ROW_HEIGHT, shapes };
}

function arrow(
  { start, control, end, head }: BoardArc,
  stroke: Colour,
  strokeWidth: number,
  dashed = false,
): Shape[] {
  return [
    { kind: 'curve', from: start, control, to: end, stroke, strokeWidth, dashed },
    { kind: 'polyline', points: head, closed: true, fill: stroke },
  ];
}

function tokenRing(board: TokenBoard, ring: Ring, { paper, ink, faint, accent, players }: Palette): Panel {
  const arcs = ring.arcs.flatMap((arc) => {
    const step = board.path.findLast(({ from, to }) => from === arc.from && to === arc.to);
    return step ? arrow(arc, players[step.player].strong, 2.4, step.player === 2) : arrow(arc, faint, 1);
  });
  const vertices = ring.vertices.flatMap((vertex, index) => [
    box(vertex, vertex.height / 2, {
      fill: index === board.token ? accent : paper,
      stroke: ink,
      strokeWidth: 1.2,
    }),
    text(vertex.text, vertex, vertex.size, index === board.token ? paper : ink),
  ]);
  return { ...ring, shapes: [...arcs, ...vertices] };
}

function tokenPanel(
  board: TokenBoard,
  reward: (from: number, to: number) => string,
  palette: Palette,
): Panel {
  const { names } = board;
  if (names.length > MOST_TABLED) {
    throw new OutOfReachError(
      `A board can be drawn up to ${MOST_TABLED} vertices. Export the game as a table instead.`,
    );
  }
  const rows = names.map((name, from) => [
    name,
    ...names.map((_, to) => (from === to ? '–' : reward(from, to))),
  ]);
  const ring = layOutGraph(board);
  const panels = [
    ...(ring ? [tokenRing(board, ring, palette)] : []),
    tablePanel([['', ...names], ...rows], palette),
  ];
  const scores = `Player 1 has ${board.scores[0]} and Player 2 has ${board.scores[1]}`;
  return captioned(
    sideBySide(panels),
    `The token is on ${names[board.token]}. ${scores}. Rewards run from row to column.`,
    palette,
  );
}

function crown({ x, y }: Point, fill: Colour): Shape {
  return {
    kind: 'polyline',
    points: CROWN.map(([dx, dy]) => ({ x: x + dx, y: y + dy })),
    closed: true,
    fill,
  };
}

function tournamentPanel(board: ThronesBoard, palette: Palette): Panel {
  const { paper, ink, muted, faint, gold } = palette;
  const ring = layOutGraph(board);
  if (!ring) {
    const left = board.vertices.flatMap((vertex, index) => (vertex.deleted ? [] : { ...vertex, index }));
    const rows = left.map(({ name, index, score, king }) => [
      name,
      ...left.map((other) => (other.index === index ? '–' : board.beats[index][other.index])),
      String(score),
      king ? 'king' : '',
    ]);
    return tablePanel([['', ...left.map(({ name }) => name), 'score', ''], ...rows], palette);
  }
  const arcs = ring.arcs.filter(
    ({ from, to }) => !board.vertices[from].deleted && !board.vertices[to].deleted,
  );
  const vertices = ring.vertices.flatMap((vertex, index) => {
    const { deleted, king, score } = board.vertices[index];
    const { x, y } = vertex.outside;
    return [
      box(vertex, vertex.height / 2, {
        fill: paper,
        stroke: deleted ? faint : ink,
        strokeWidth: 1.2,
        dashed: deleted,
      }),
      text(vertex.text, vertex, vertex.size, deleted ? faint : ink),
      ...(king ? [crown({ x, y: y - 5 }, gold)] : []),
      ...(deleted ? [] : [text(String(score), { x, y: king ? y + 6 : y }, 10, muted)]),
    ];
  });
  return { ...ring, shapes: [...arcs.flatMap((arc) => arrow(arc, muted, 1)), ...vertices] };
}

function heapPanel(size: number, { ink }: Palette): Panel {
  const perColumn = 12;
  const shapes = Array.from({ length: size }, (_, index) => {
    const place = { x: 8 + 18 * Math.floor(index / perColumn), y: 8 + 18 * (index % perColumn) };
    return box({ ...place, width: 14, height: 14 }, 7, { fill: ink });
  });
  return { width: 18 * Math.ceil(size / perColumn), height: 18 * Math.min(size, perColumn), shapes };
}

function sumPanel({ parts }: SumBoard, palette: Palette): Panel {
  const panels = parts.map(({ tournament, heap }) =>
    tournament ? tournamentPanel(tournament, palette) : heapPanel(heap?.size ?? 0, palette),
  );
  const height = Math.max(...panels.map((panel) => panel.height));
  return sideBySide(
    panels.map((panel, index) =>
      captioned({ ...panel, height }, `${parts[index].name}: value ${parts[index].grundy ?? '?'}`, palette),
    ),
  );
}

/** `reward` is asked only for a token game. */
export function boardPanel(
  board: Board,
  reward: (from: number, to: number) => string,
  palette: Palette,
): Panel {
  if (board.kind === 'token') return tokenPanel(board, reward, palette);
  if (board.kind === 'sum') return sumPanel(board, palette);
  const key = layOutGraph(board)
    ? 'An arrow points at the loser. Crowns mark kings; numbers are scores.'
    : 'A 1 means that the row beats the column.';
  return captioned(tournamentPanel(board, palette), key, palette);
}
