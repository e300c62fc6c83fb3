import { readFileSync } from 'node:fs';
import { expect, test } from './riposte';

const RAGGED = readFileSync('tests/fixtures/ragged.txt', 'utf8').trim();

async function expectTree({ page }, expected) {
  const text = page.getByRole('textbox', { name: 'The tree as text' });
  await expect.poll(async () => (await text.textContent()).replace(/\s/g, '')).toBe(expected);
}

/** With no pause between the keys. */
async function press({ page }, keys) {
  for (const key of keys.split(' '))
    await page.keyboard.press(key.replace(/^(Up|Down|Left|Right)$/, 'Arrow$1'));
}

test('a ragged tree is copied by keyboard with its values hidden, worked and exported', async ({
  riposte,
}) => {
  const { page, verdict, panel } = riposte;
  await riposte.button('New…').click();
  await riposte.choose('Game tree');
  await page.getByLabel('Hide the values').check();
  await riposte.enter('Moves at each level', '4, 2, 2');
  await expect(riposte.tree).toBeFocused();
  await riposte.send('setDisplay', { direction: 'down' });
  await press(riposte, '5 Enter 6 Tab 1 Enter 4 Shift+Tab 7 Escape Up a Down Right Right 5 Enter 3 Enter');
  await press(riposte, 'Escape Delete Right Delete Right Down Down 6 Enter Escape a a Down 6 Enter 9 Enter');
  await press(
    riposte,
    'Escape Delete Down Delete 7 Enter 5 Enter Escape Delete Right Down a a Down 9 Tab 8 Tab 6 Enter',
  );
  await expectTree(riposte, RAGGED);
  await expect(riposte.tree).toBeFocused();
  await expect(verdict).toHaveText('Values hidden');
  await expect(riposte.tree).not.toContainText(/value|optimal|costs/);
  const blank = await riposte.export('tree.svg', 'Tree', { Format: 'svg' });
  expect(readFileSync(blank, 'utf8')).not.toMatch(/Value|costs/);

  await riposte.button('Work it out').click();
  const value = page.getByLabel('Value', { exact: true });
  await expect(panel.getByRole('heading', { name: 'The node after 1, 1', exact: true })).toBeVisible();
  await value.fill('6');
  await page.getByLabel('α', { exact: true }).fill('6');
  await riposte.enter('β', 'inf');
  await expect(panel.getByRole('status')).toContainText('Right so far');
  await value.fill('99');
  await expect(riposte.tree).toContainText('99');
  await riposte.button('Undo edit').click();
  await expect(value).toHaveValue('');
  const working = await riposte.export('working.svg', 'Search', { Format: 'svg' });
  expect(readFileSync(working, 'utf8')).toContain('α = 6');
});

test('nodes are edited, dragged, copied and pasted on the canvas', async ({ riposte }) => {
  const { page } = riposte;
  await riposte.open(riposte.write('sheet.txt', '[[1, 2], [3, 4]] #mine'));
  await expectTree(riposte, '[[1,2],[3,4]]#mine');
  await riposte.expectNodes(7);
  const node = async (place) => (await riposte.drawn('body')).at(place);

  const leaf = await node(-1);
  await page.mouse.dblclick(leaf.x, leaf.y);
  await expect(page.getByLabel('Payoff')).toBeFocused();
  await press(riposte, '- 1 2 Shift+Enter 8 Escape');
  await expectTree(riposte, '[[1,2],[8,-12]]#mine');

  const from = await node(2);
  const to = await node(1);
  await page.mouse.move(from.x, from.y);
  await page.mouse.down();
  await page.mouse.move(to.x, to.y, { steps: 4 });
  await page.mouse.up();
  await expectTree(riposte, '[[1,2,[8,-12]]]#mine');

  await press(riposte, 'Control+c Home Control+v');
  await expectTree(riposte, '[[1,2,[8,-12]],[8,-12]]#mine');
  await press(riposte, 'Shift+F10');
  await expect(page.getByRole('menuitem').first()).toBeFocused();
  await press(riposte, 'End ArrowUp ArrowUp ArrowUp Enter');
  await expectTree(riposte, '[[1,2,[8,-12]]]#mine');
  await riposte.expectNodes(7);
  const root = await node(0);
  await page.mouse.click(root.x, root.y, { button: 'right' });
  await expect(page.getByRole('menu')).toBeVisible();
  await page.getByRole('menuitem', { name: 'Add a move' }).click();
  await expectTree(riposte, '[[1,2,[8,-12]],0]#mine');
  for (let step = 0; step < 4; step++) await riposte.button('Undo edit').click();
  await expectTree(riposte, '[[1,2],[8,-12]]#mine');
});
