import { readFileSync } from 'node:fs';
import { expect, test } from './riposte';

const GAME = `players: Ann, Bo
stay: (2, 2)
go: Ann
  park: Bo in set A
    park: (3, 1)
    pool: (0, 0)
  pool: Bo in set A
    park: (0, 0)
    pool: (1, 3)`;

test('a game with an information set is built, and its equilibria are found', async ({ riposte }) => {
  const { page, panel } = riposte;
  const cells = page.getByRole('gridcell', { name: /\d/ });
  await riposte.button('New…').click();
  await riposte.choose('Game tree');
  await riposte.button('Create').click();
  await page.getByRole('textbox', { name: 'The tree as text' }).fill(GAME);
  await expect(page.locator('.information-set')).toHaveText('Bo');

  await riposte.choose('Equilibria');
  await expect(panel).toContainText('3 Nash equilibria in pure strategies, of which 2 are subgame perfect');
  await cells.nth(1).click();
  await expect(panel).toContainText(
    '(stay/park, pool) is a Nash equilibrium, but is not subgame perfect: in the subgame after go, Ann gets 1 by “pool”, and only 0 by “park”.',
  );
  await expect(page.locator('.subgame')).toHaveCount(1);
  await page.keyboard.press('ArrowDown');
  await expect(panel).toContainText('(stay/pool, pool) is subgame perfect.');
  await expect(page.locator('.subgame')).toHaveCount(0);

  const path = await riposte.saveAs('game.efg');
  await riposte.button('Export for Gambit…').click();
  await expect(riposte.alert).toHaveText('Exported game.efg.');
  expect(readFileSync(path, 'utf8')).toContain('"Ann" "Bo"');

  await page.getByLabel('Exercise').check();
  await expect(page.getByRole('grid')).toBeHidden();
  await page.getByLabel('Ann’s strategies').fill('stay/park\nstay/pool\ngo/park\ngo/pool');
  await page.getByLabel('Bo’s strategies').fill('park\npool');
  await riposte.button('Check').click();
  for (const [cell, claim] of [
    [1, 'Nash, but not subgame perfect'],
    [3, 'Subgame perfect'],
    [4, 'Subgame perfect'],
  ] as const) {
    await cells.nth(cell).click();
    await expect(page.getByRole('radio', { name: 'Not an equilibrium' })).toBeChecked();
    await riposte.choose(claim);
  }
  await riposte.button('Check').click();
  await expect(panel.getByRole('status')).toContainText('Right. There are 3');
});
