import { expect, it } from 'vitest';
import { TreeNode } from '../../../src-main/core/tree/node';
import { flatten } from '../../../src-main/core/tree/outline';
import { PLAIN_STYLE } from '../../../src-main/figures/drawing/palette';
import { treeDrawing } from '../../../src-main/figures/tree-pages';
import { layOut } from '../../../src-main/figures/tree/layout';
import { looksFor } from '../../../src-main/figures/tree/look';
import { recordOf } from '../../../src-main/figures/tree/record';
import { spotsOf } from '../../../src-main/figures/tree/spots';
import {
  keyScene,
  levelsWithin,
  worksheetLevels,
  worksheetScene,
} from '../../../src-main/figures/tree/worksheet';
import { createGame } from '../../../src-main/games/creating';
import { openSolution, unsolved } from '../../../src-main/games/solving';
import { sumOf } from '../../../src-main/games/sum/spec';
import { specOf } from '../formats/games';
import { EVERY_KIND, figure1, nim, rootOf, SLIP, thrones } from '../games/specs';

const [LOOK] = looksFor({}, false);

const drawn = (scene) =>
  treeDrawing({ scene, title: 'Sheet', style: PLAIN_STYLE, display: {}, withGame: true });
const wordsOf = (scene) =>
  drawn(scene)
    .shapes.flatMap((shape) => shape.text ?? [])
    .join(' ');

it.each(EVERY_KIND)(
  'is the same whether or not the game is solved, and names no result: %s',
  async (_, specs) => {
    for (const spec of specs.slice(-4)) {
      const [solved, bare] = [await rootOf(spec), new TreeNode(openSolution(unsolved(spec)))];
      const levels = levelsWithin(bare, 30);
      const sheet = worksheetScene(solved, levels);
      expect(drawn(sheet)).toEqual(drawn(worksheetScene(bare, levels)));
      expect(recordOf(sheet)).toEqual(recordOf(worksheetScene(bare, levels)));
      expect(wordsOf(sheet)).not.toMatch(
        /P[12] wins|wins by \d|costs \d|Grundy value \d|[Ww]inning strategy|one reply|XOR/,
      );
      expect(wordsOf(sheet)).not.toMatch(SLIP);
      const ids = ({ outline }) => flatten(outline).map(({ node }) => node.id);
      expect(ids(keyScene(solved, levels))).toEqual(ids(sheet));
    }
  },
);

it('states the rules and the number of moves, and has every move', async () => {
  const root = await rootOf(await figure1());
  const sheet = worksheetScene(root, worksheetLevels(root, 'picture'));
  expect(wordsOf(sheet)).toMatch(/2 moves each.*a\s+tie\s+goes\s+to\s+Player\s+2/);
  expect(flatten(sheet.outline)).toHaveLength(1 + 3 + 9 + 27 + 81);
});

it('has every leaf of a game that is nothing but its tree', async () => {
  const root = await rootOf(createGame('tree', { start: 'Random', depth: '8' }));
  expect(flatten(worksheetScene(root, worksheetLevels(root, 'picture')).outline)).toHaveLength(2 ** 9 - 1);
});

it('has a key that names every first move that is equally good', async () => {
  const subtitle = async (spec) => keyScene(await rootOf(spec), 1).subtitle;
  expect(await subtitle(thrones('101'))).toContain('All first moves are equally good.');
  expect(await subtitle(await figure1())).toContain('Player 2 wins by 1. Best first move: v₂.');
  expect(await subtitle(nim(2, 3, 3))).toMatch(/Best first moves: .+, .+ and /);
});

it('has blanks of one width, whatever their answers', async () => {
  const root = await rootOf(await specOf(',a,b,c\na,,1,900\nb,1,,2\nc,2,3,\n', { moves: '1' }));
  const leafWidths = (scene) =>
    new Set(
      spotsOf(layOut(scene, LOOK)).flatMap(({ level, branch }) =>
        level === 2 ? branch.card.badge.width : [],
      ),
    );
  expect(leafWidths(keyScene(root, 2)).size).toBeGreaterThan(1);
  expect(leafWidths(worksheetScene(root, 2)).size).toBe(1);
});

it('marks no subtree of a sum with the letter of a part', async () => {
  const root = await rootOf(sumOf([thrones('101'), thrones('101')], [1]));
  const words = drawn(keyScene(root, 3))
    .shapes.map(({ text }) => text)
    .join(' ');
  expect(words).toContain('same as Q');
  expect(words).not.toMatch(/(same as|marked) [AB]\b/i);
});
