import { expect, test } from './riposte';

test('the Lab finds and proves a pattern, and a cell opens its tree', async ({ riposte }) => {
  const { page } = riposte;
  const body = page.locator('body');
  const formula = page.getByRole('textbox', { name: 'The player to move loses' });
  await riposte.open(riposte.write('take.rules', 'start n = 20\nmove take k in {1, 3, 4}: n = n - k'));
  await expect(body).toContainText('Your rules · n = 20');
  await riposte.choose('Lab');
  await expect(body).toContainText('Period 7, proved.');

  await formula.fill('n mod 7 = 0');
  await expect(body).toContainText('wrong in 15 cells, struck out, first at n = 2');
  await riposte.button('Find the pattern').click();
  await expect(body).toContainText('Proved for every n.', { timeout: 30_000 });
  await expect(formula).toHaveText('n mod 7 in {0, 2}');

  const table = page.getByRole('application', { name: 'The table' });
  await table.click({ position: { x: 35, y: 40 } });
  await expect(page.getByRole('heading', { name: 'n = 0' })).toBeVisible();
  await table.press('ArrowRight');
  await expect(page.getByRole('row', { name: /take 1 0 0/ })).toBeVisible();
  await table.press('Enter');
  await expect(body).toContainText('Player 1 wins in 1 move');
  await expect(riposte.tree).toBeAttached();
});
