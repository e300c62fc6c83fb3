// What Riposte writes of a tree reads back as the same game, or is refused for what it lacks.
import { describe, expect, test } from 'vitest';
import { exactText } from '../../../src-main/base/exact';
import { omissionsOf } from '../../../src-main/figures/tree/omissions';
import { wholeScene } from '../../../src-main/figures/tree/whole-scene';
import { rulesOf, withSettings } from '../../../src-main/games/registry';
import { DATA_FORMATS, treeText } from '../figures/tree-text';
import { rootOf, SMALL_GAMES } from '../games/specs';
import { read, specOf } from './games';

const VIEWS = ['all', 'optimal', 'strategy'];

const written = (scene, format) => treeText(scene, format, 'R&D');

const withMisere = (specs) =>
  specs.flatMap((spec) =>
    rulesOf(spec).convention === 'normal' ? [spec, withSettings(spec, { misere: 'true' })] : [spec],
  );

/** Movers, moves, odds and payoffs, as far as `childrenOf` goes. */
function unfolded(node, childrenOf = (each) => each.moves.map((move) => each.child(move))) {
  const children = childrenOf(node);
  const payoffs = node.value.payoffs.map(exactText);
  if (children.length === 0) return payoffs;
  const odds = ({ move }) => node.mover === 'chance' && exactText(node.rules.odds(node.position, move));
  const moves = children.map((child) => [child.move, odds(child), unfolded(child, childrenOf)]);
  return { mover: node.mover, payoffs, moves };
}

function shownIn({ outline }) {
  const shown = new Map();
  const visit = ({ node, children }) => shown.set(node, children.map(visit)) && node;
  return unfolded(visit(outline), (node) => shown.get(node));
}

describe.each(SMALL_GAMES)('an exported tree of %s', (_, specs) => {
  test.each(DATA_FORMATS)('reads back from .%s', async (format) => {
    for (const [index, spec] of withMisere(
      specs.filter((_, at) => at % Math.ceil(specs.length / 5) === 0),
    ).entries()) {
      const root = await rootOf(spec);
      const start = index % 3 === 2 && root.moves.length > 0 ? root.child(root.moves[0]) : root;
      for (const view of VIEWS) {
        const scene = wholeScene(start, view, 40);
        const text = await written(scene, format);
        const { spec: back, notes } = await read(text);
        expect(unfolded(await rootOf(back)), text).toEqual(shownIn(scene));
        const leftOut = omissionsOf(scene);
        expect(notes.filter((note) => !note.includes('fraction'))).toEqual(
          leftOut ? [`This tree is part of a larger game. ${leftOut}`] : [],
        );
      }
    }
  });
});

test.each(['dot', 'json'])('a .%s file with its values withheld is refused', async (format) => {
  for (const [, specs] of SMALL_GAMES) {
    const scene = {
      ...wholeScene(await rootOf(specs.at(-1)), 'all', 20),
      value: () => 'blank',
    };
    await expect(specOf(await written(scene, format))).rejects.toThrow('without the payoff');
  }
});

test('a long note does not stop a drawing from being read', async () => {
  const root = await rootOf(await specOf('[1, 2]'));
  const scene = {
    ...wholeScene(root, 'all'),
    notes: new Map([[root.child('1').id, 'MIN "v=9" \\'.repeat(500)]]),
  };
  expect(unfolded(await rootOf(await specOf(await written(scene, 'dot'))))).toEqual(unfolded(root));
});
