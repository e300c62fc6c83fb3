import { expect, it } from 'vitest';
import type { Drawing } from '../../../src-main/core/picture';
import type { TreeNode } from '../../../src-main/core/tree/node';
import { flatten, outlineOf, repeats, toDepth } from '../../../src-main/core/tree/outline';
import { VIEWS, type View } from '../../../src-main/core/tree/views';
import { textWidth } from '../../../src-main/figures/drawing/measure';
import { PLAIN_STYLE } from '../../../src-main/figures/drawing/palette';
import { PAPERS, unreadableWarning } from '../../../src-main/figures/paper';
import { treeDrawing, treePages, type TreeIllustration } from '../../../src-main/figures/tree-pages';
import type { GameSpec } from '../../../src-main/games/registry';
import { randomTokenGame } from '../../../src-main/games/token/generate';
import { randomTournament } from '../../../src-main/games/thrones/generate';
import { EVERY_KIND, figure1, rootOf, thrones } from '../games/specs';

const textsOf = ({ shapes }: Drawing) => shapes.flatMap((shape) => (shape.kind === 'text' ? shape : []));

function sheetOf(root: TreeNode, view: View, depth: number, once: boolean): TreeIllustration {
  const outline = outlineOf(root, view, { ...toDepth(root, depth), ...repeats(once) });
  // A note on every node gives each a number of its own, by which it can be found on the pages.
  const notes = new Map(flatten(outline).map(({ node }) => [node.id, 'A note']));
  return {
    scene: { outline, view, notes },
    title: 'A tree',
    style: PLAIN_STYLE,
    display: {},
    withGame: true,
  };
}

const names = (count: number) =>
  Array.from({ length: count }, (_, index) => `The very long name of depot ${index}`);

const GAMES: [string, GameSpec[]][] = [
  ...EVERY_KIND.map(([name, specs]): [string, GameSpec[]] => [name, [specs[0], specs[specs.length - 3]]]),
  [
    'wide games',
    [
      { ...randomTokenGame(12, 2n, 1), names: names(12) },
      thrones(randomTournament(18, 1), 'any'),
      randomTokenGame(60, 1n, 1),
    ],
  ],
];

it.each(GAMES)(
  'puts every node of %s on some page, with legible text inside the margins',
  async (_, specs) => {
    for (const root of await Promise.all(specs.map(rootOf))) {
      for (const [index, paper] of PAPERS.entries()) {
        const sheet = sheetOf(root, VIEWS[index], index === 0 ? 4 : 2, index !== 1);
        const pages = treePages(sheet, paper);
        const texts = pages.flatMap(textsOf);
        expect(Math.min(...texts.map(({ size }) => size * 0.75))).toBeGreaterThanOrEqual(
          paper === 'slide' ? 12 : 7,
        );

        const outside = texts.filter(({ text, size, bold, anchor, x, y }) => {
          const width = textWidth(text, size, bold);
          const right = x + (anchor === 'middle' ? width / 2 : width);
          return right - width < 30 || right > pages[0].width - 30 || y < 30 || y > pages[0].height - 20;
        });
        expect(outside).toEqual([]);

        const numbers = new Set(texts.flatMap(({ role, text }) => (role === 'note' ? text : [])));
        expect(numbers.size).toBe(flatten(sheet.scene.outline).length);

        pages.forEach((page, here) => {
          const words = textsOf(page)
            .map(({ text }) => text)
            .join(' ');
          for (const [, letter, number = here + 1] of words.matchAll(
            /(?:see|same as) ([A-Z]+)(?:, page (\d+))?/g,
          ))
            expect(textsOf(pages[Number(number) - 1])).toContainEqual(
              expect.objectContaining({ role: 'letter', text: letter }),
            );
        });
      }
    }
  },
);

it('gives a dense tournament as a table, under its rules', async () => {
  const sheet = sheetOf(await rootOf(thrones(randomTournament(10, 1), 'any')), 'strategy', 1, true);
  const texts = textsOf(treePages(sheet, 'a4')[0]);
  expect(texts.map(({ text }) => text).join(' ')).toContain('a move deletes any vertex');
  expect(texts.filter(({ role, text }) => role === 'table' && text === '–')).toHaveLength(10);
});

it('warns of a single picture only if a page would shrink its text below 7 pt', async () => {
  const root = await rootOf(await figure1());
  expect(unreadableWarning(treeDrawing(sheetOf(root, 'strategy', 1, false)))).toBeUndefined();
  expect(unreadableWarning(treeDrawing(sheetOf(root, 'all', 4, false)))).toMatch(/would be [1-6]\.\d pt/);
});
