import { expect, test } from './riposte';

test('a game is typed from nothing, mended, questioned and played', async ({ riposte }) => {
  const { page, verdict, board } = riposte;
  const editor = page.getByRole('region', { name: 'Editor' });
  const text = page.getByRole('textbox', { name: 'Your rules' });
  const lit = page.locator('.cm-lit');
  await riposte.button('New…').click();
  await riposte.choose('Your own rules');
  await riposte.button('Create').click();
  await text.clear();
  await expect(editor).toContainText('A game needs counters or a board');

  await page.keyboard.type('sta');
  await expect(page.getByRole('option')).toContainText('counters, which never go below 0');
  await page.getByRole('option').click();
  await page.keyboard.type(' stones = 5, last = 0\nmove take k in 1..3 where k != lsat:\n');
  await page.keyboard.type('stones = stones - k, last = k');
  await expect(page.locator('.cm-lintRange')).toHaveText('lsat');
  await expect(editor).toContainText('The tree is that of an earlier text');
  await page.keyboard.press('Tab');
  await expect(riposte.button('last')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(page.locator('header')).toContainText('stones = 5, last = 0');
  await expect(verdict).toContainText('Player 1 wins');

  await riposte.menu('Undo');
  await expect(page.locator('.cm-lintRange')).toHaveText('lsat');
  await riposte.menu('Redo');
  await expect(editor).not.toContainText('earlier text');

  await board.locator('[data-move="take:3"]').hover();
  await expect(lit.first()).toContainText('move take k');
  await riposte.panel.getByRole('button', { name: 'take 3' }).click();
  await page.getByLabel('Why not').fill('take 3');
  await editor.hover();
  await expect(editor).toContainText('Here k is 3 and last is 3.');
  await expect(lit).toHaveText('k != last');

  await riposte.tree.press('Home');
  await riposte.choose('Play');
  await board.locator('[data-move="take:1"]').click();
  await riposte.panel
    .getByRole('button', { name: /^take [12]$/ })
    .last()
    .click();
  await expect(riposte.panel).toContainText('Player 2 has no move, so Player 1 wins.');
});
