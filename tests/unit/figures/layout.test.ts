import fc from 'fast-check';
import { expect, it } from 'vitest';
import { seededRandom, type Random } from '../../../src-main/base/random';
import type { Point } from '../../../src-main/core/picture';
import type { TreeNode } from '../../../src-main/core/tree/node';
import { flatten, outlineOf, shownAtFirst } from '../../../src-main/core/tree/outline';
import { VIEWS, type View } from '../../../src-main/core/tree/views';
import { textWidth } from '../../../src-main/figures/drawing/measure';
import type { Figure, Label } from '../../../src-main/figures/tree/figure';
import { layOut } from '../../../src-main/figures/tree/layout';
import type { Scene } from '../../../src-main/figures/tree/scene';
import { asWorksheet } from '../../../src-main/figures/tree/worksheet';
import type { GameSpec } from '../../../src-main/games/registry';
import { randomTournament } from '../../../src-main/games/thrones/generate';
import { randomTokenGame } from '../../../src-main/games/token/generate';
import { tokenGames } from '../formats/games';
import { figure1, nim, rootOf, sample, SMALL_GAMES, thrones } from '../games/specs';

const overlap = (a: Label, b: Label) =>
  Math.abs(a.x - b.x) < (a.width + b.width) / 2 && Math.abs(a.y - b.y) < (a.height + b.height) / 2;

/** Whether a segment passes through the inside of a label: it is clipped to each axis in turn. */
function crosses(from: Point, to: Point, label: Label) {
  let [enter, leave] = [0, 1];
  for (const [axis, size] of [
    ['x', label.width],
    ['y', label.height],
  ] as const) {
    const [offset, step] = [label[axis] - from[axis], to[axis] - from[axis]];
    if (step === 0 && Math.abs(offset) >= size / 2) return false;
    if (step === 0) continue;
    const ends = [(offset - size / 2) / step, (offset + size / 2) / step];
    [enter, leave] = [Math.max(enter, Math.min(...ends)), Math.min(leave, Math.max(...ends))];
  }
  return leave - enter > 1e-9;
}

function faultsOf({ nodes, width, height }: Figure) {
  const labels = nodes.flatMap((node) => [
    ...[node, node.badge, node.tag, node.note].flatMap((label) => (label ? { label, edge: undefined } : [])),
    ...[node.edge?.label, node.edge?.cost].flatMap((label) => (label ? { label, edge: node.edge } : [])),
  ]);
  const segments = nodes.flatMap(({ edge }) =>
    (edge?.points ?? []).slice(1).map((to, index) => ({ from: edge?.points[index] ?? to, to, edge })),
  );
  const faults: string[] = [];
  for (const [index, { label, edge }] of labels.entries()) {
    if (textWidth(label.text, label.size) > label.width) faults.push(`${label.text} outgrows its box`);
    if (
      !overlap(
        { ...label, width: 2 - label.width, height: 2 - label.height },
        { ...label, x: width / 2, y: height / 2, width, height },
      )
    )
      faults.push(`${label.text} leaves the figure`);
    for (const other of labels.slice(0, index))
      if (overlap(label, other.label)) faults.push(`${label.text} overlaps ${other.label.text}`);
    if (segments.some((segment) => segment.edge !== edge && crosses(segment.from, segment.to, label)))
      faults.push(`${label.text} lies across an edge`);
  }
  return faults;
}

/** Some nodes folded, some with a few of their moves, and some with notes. */
function raggedScene(root: TreeNode, view: View, random: Random): Scene {
  let room = 20 + random(60);
  const outline = outlineOf(root, view, {
    isShut: (node) => node !== root && (room <= 0 || node.depth > 5 || random(3) === 0),
    count(_, available) {
      const count = random(4) === 0 ? 1 + random(Math.min(available, 20) || 1) : shownAtFirst(available);
      room -= count;
      return count;
    },
  });
  const noted = flatten(outline).filter(() => random(4) === 0);
  const scene = { outline, view, notes: new Map(noted.map(({ node }) => [node.id, 'A note'])) };
  return random(5) === 0 ? asWorksheet(scene) : scene;
}

const longNames = (count: number) =>
  Array.from({ length: count }, (_, index) => `${'W'.repeat((index * 37) % 90)}${index}`);

const GAMES: [string, GameSpec[]][] = [
  ...SMALL_GAMES.map(([name, specs]): [string, GameSpec[]] => [name, specs.slice(-14)]),
  ['long numbers', sample(tokenGames(fc.bigInt(2n, 40n)), 20)],
  [
    'long names',
    [
      { ...randomTokenGame(6, 4n, 1), names: longNames(6) },
      thrones({ ...randomTournament(9, 2), names: longNames(9) }, 'any'),
    ],
  ],
  ['crowds', [randomTokenGame(50, 100n, 1, 9999), thrones(randomTournament(16, 1), 'any'), nim(30, 17, 5)]],
];

it.each(GAMES)('keeps labels off each other and off other edges: %s', async (_, specs) => {
  const random = seededRandom(5);
  for (const root of await Promise.all(specs.map(rootOf))) {
    for (let round = 0; round < 24 / specs.length; round++)
      for (const view of VIEWS) expect(faultsOf(layOut(raggedScene(root, view, random)))).toEqual([]);
  }
});

it('would notice a label out of place', async () => {
  const figure = layOut(raggedScene(await rootOf(await figure1()), 'all', seededRandom(1)));
  const [root, child, ...rest] = figure.nodes;
  const moved = (to: Point) => faultsOf({ ...figure, nodes: [{ ...root, ...to }, child, ...rest] }).join();
  expect(moved({ x: child.x + 5, y: child.y })).toMatch('overlaps');
  expect(moved({ x: root.x, y: root.y + 4 })).toMatch('lies across an edge');
  expect(moved({ x: 3, y: root.y })).toMatch('leaves the figure');
});
