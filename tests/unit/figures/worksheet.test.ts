import { expect, it } from 'vitest';
import { outlineOf, toDepth } from '../../../src-main/core/tree/outline';
import { layOut } from '../../../src-main/figures/tree/layout';
import { looksFor } from '../../../src-main/figures/tree/look';
import { spotsOf } from '../../../src-main/figures/tree/spots';
import { asAnswerKey, asWorksheet } from '../../../src-main/figures/tree/worksheet';
import { specOf } from '../formats/games';
import { rootOf, thrones } from '../games/specs';

const [LOOK] = looksFor({}, false);

const sceneOf = async (spec) => {
  const root = await rootOf(spec);
  return { outline: outlineOf(root, 'strategy', toDepth(root, 9)), view: 'strategy' as const };
};

it('has a key that names every reply that is equally good', async () => {
  expect(layOut(asAnswerKey(await sceneOf(thrones('101'))), LOOK).notes).toEqual([
    'Equally good: v₂ and v₃.',
  ]);
});

it('has blanks of one width, with room for the longest answer', async () => {
  const table = ',Ely,Stratford-upon-Avon,Rye\nEly,,1,1\nStratford-upon-Avon,9,,2\nRye,2,9,\n';
  const scene = await sceneOf(await specOf(table, { moves: '1' }));
  const replyWidths = (shown) =>
    spotsOf(layOut(shown, LOOK)).flatMap(({ level, branch }) => (level === 2 ? branch.card.width : []));
  const [short, long] = replyWidths(scene);
  expect(short).toBeLessThan(long);
  expect(replyWidths(asWorksheet(scene))).toEqual([long, long]);
});
