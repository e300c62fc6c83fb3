import { expect, test } from './riposte';

test('a move of two cells takes two clicks, or two key presses', async ({ riposte }) => {
  const { page } = riposte;
  const targets = riposte.board.locator('.target');
  await riposte.example('Cram');
  await riposte.button('Choose b1').click();
  await expect(targets).toHaveCount(4);
  await page.keyboard.press('Escape');
  await expect(targets).toHaveCount(12);
  await riposte.button('Choose b1').click();
  await riposte.board.getByLabel('Cover a1–b1').click();
  await expect(targets).toHaveCount(10);

  await riposte.choose('Play');
  await riposte.button('Choose a1').focus();
  for (const key of ['Enter', 'Tab', 'Enter']) await page.keyboard.press(key);
  await expect(riposte.panel).toContainText('Player 2 covers');
});
