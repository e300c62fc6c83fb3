import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from './riposte';

const ULTIMATUM = String.raw`players: Proposer, Type $\theta$
"$x=\frac12$": @"$h_1$"
  "$A_1$": (1/2, 1/2)
  "$R_1$": (0, 0)
"$x=1-\varepsilon$": @"$h_2$"
  "$A_2$": (9/10, 1/10)
  "$5 or $10": (0, 0)
`;

test('typesets names, and reads them out in words', async ({ riposte }) => {
  const { page } = riposte;
  const path = join(riposte.folder, 'ultimatum.txt');
  writeFileSync(path, ULTIMATUM);
  await riposte.open(path);
  await page.locator('[data-move*="varepsilon"]').first().click();
  await expect(riposte.selected).toContainText(/h₂.*x=1−ε.*Type θ to move/);
  await expect(page.getByRole('img', { name: 'A₂' }).first().locator('.katex')).toBeVisible();
  await expect(page.getByRole('button', { name: '$5 or $10' }).first()).toBeVisible();
});
