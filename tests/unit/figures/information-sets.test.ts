import { expect, test } from 'vitest';
import { seededRandom } from '../../../src-main/base/random';
import { completeWording } from '../../../src-main/core/game';
import { SolvedGame } from '../../../src-main/core/solved';
import { TreeNode } from '../../../src-main/core/tree/node';
import { UNKNOWN } from '../../../src-main/core/value';
import { TRIMMINGS } from '../../../src-main/figures/tree/figure';
import { layOut } from '../../../src-main/figures/tree/layout';
import { looksFor } from '../../../src-main/figures/tree/look';
import { STYLE_NAMES } from '../../../src-main/figures/tree/parts';
import { nodesOf } from '../../../src-main/figures/tree/spots';
import { wholeScene } from '../../../src-main/figures/tree/whole-scene';
import { annotated, faultsOf } from './faults';
import { crosses, overlap } from './geometry';

const MOVES = ['L', 'wait and see', 'make a long and careful study of it'];

function sceneOf(start) {
  const rules = {
    start,
    stakes: 'general-sum',
    players: ['Al', 'The Ministry of Works'],
    mover: (node) => node.mover ?? 1,
    moves: (node) => MOVES.slice(0, node.children?.length ?? 0),
    play: (node, move) => node.children[MOVES.indexOf(move)],
    key: (node) => JSON.stringify(node),
    payoffs: () => [10, -200],
    informationSet: (node) => node.set,
  };
  const wording = completeWording(rules, {
    nodeLabel: (node) => node.label ?? '',
    whyOver: (node) => node.ending ?? '',
  });
  const game = { rules, wording, picture: () => undefined };
  return wholeScene(new TreeNode(new SolvedGame(game, { value: () => UNKNOWN }, 'done')), 'all');
}

/** Its sets take no notice of depth or order. */
function randomNode(random, depth = 0) {
  const label = ['', '', 'x', 'a node with a name of several lines'][random(4)];
  if (depth === 4 || (depth > 0 && random(3) === 0))
    return { label, ending: random(3) ? '' : 'and so it ends, at some length' };
  const mover = 1 + random(2);
  const children = Array.from({ length: 2 + random(2) }, () => randomNode(random, depth + 1));
  return { label, mover, children, set: random(4) ? `${mover} ${children.length} ${random(2)}` : undefined };
}

const boxesOf = (node) =>
  [node, ...TRIMMINGS.map((name) => node[name]), node.edge?.label, node.edge?.cost].filter(Boolean);

const isInside = (box, { x, y, width, height }) =>
  Math.abs(box.x - x) + (box.width ?? 0) / 2 <= width / 2 &&
  Math.abs(box.y - y) + (box.height ?? 0) / 2 <= height / 2;

test.each(STYLE_NAMES)(
  'the lines of information sets join their nodes, and cross nothing that is written: %s',
  (style) => {
    const random = seededRandom(1);
    for (let run = 0; run < 80; run++) {
      const bare = sceneOf(randomNode(random));
      const scene = run % 3 === 0 ? annotated(bare, random) : bare;
      for (const look of looksFor({ style, subgames: run % 2 === 0 }, false)) {
        const figure = layOut(scene, look);
        const { width, height, setLines } = figure;
        const nodes = nodesOf(figure);
        const boxes = nodes.flatMap(boxesOf);
        expect(faultsOf(figure, nodes), `${run} ${look.direction}`).toEqual([]);
        const names = setLines.flatMap(({ name }) => name ?? []);
        const crossed = setLines.flatMap(({ points }) =>
          boxes.filter((box) => points.slice(1).some((to, index) => crosses(points[index], to, box))),
        );
        const covered = names.filter((name) =>
          [...boxes, ...names].some((box) => box !== name && overlap(box, name)),
        );
        const page = { x: width / 2, y: height / 2, width, height };
        const outside = [...names, ...setLines.flatMap(({ points }) => points)].filter(
          (each) => !isInside(each, page),
        );
        expect({ run, look, crossed, covered, outside }).toEqual({
          run,
          look,
          crossed: [],
          covered: [],
          outside: [],
        });

        const ends = setLines.flatMap(({ points }) => [points[0], points.at(-1)]);
        const members = nodes.filter(({ set }) => set);
        const touches = (node) =>
          ends.some((end) => boxesOf(node).some((box) => overlap(box, { ...end, width: 1, height: 1 })));
        expect(members.filter((node) => !touches(node))).toEqual([]);
      }
    }
  },
);

test('neighbours are joined straight, under the name of their player', () => {
  const second = { mover: 2, set: 'hidden', children: [{}, {}] };
  for (const look of looksFor({}, false)) {
    const { setLines, frames } = layOut(sceneOf({ children: [second, second] }), { ...look, subgames: true });
    expect(setLines).toMatchObject([{ points: [{}, {}], name: { text: 'The Ministry of Works' } }]);
    expect(frames).toEqual([]);
  }
});

test.each(STYLE_NAMES)('the frame of a subgame holds its nodes and no others: %s', (style) => {
  const random = seededRandom(2);
  const withoutSets = (node) => ({ ...node, set: undefined, children: node.children?.map(withoutSets) });
  for (let run = 0; run < 30; run++) {
    const scene = sceneOf(withoutSets(randomNode(random)));
    for (const look of looksFor({ style, subgames: true }, false)) {
      const figure = layOut(scene, look);
      const nodes = nodesOf(figure);
      const sizeOf = ({ children }) => children.reduce((sum, child) => sum + sizeOf(child), 1);
      const sizesIn = ({ children }) =>
        children.flatMap((child) => (child.children.length > 0 ? [...sizesIn(child), sizeOf(child)] : []));
      for (const meets of [isInside, overlap])
        expect(figure.frames.map((frame) => nodes.filter((node) => meets(node, frame)).length)).toEqual(
          sizesIn(figure.root),
        );
    }
  }
});
