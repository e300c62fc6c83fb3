import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test, type Riposte } from './riposte';

const rewardsOf = ({ page }: Riposte) => page.getByRole('grid', { name: 'Rewards' });

async function raiseFirstReward(riposte: Riposte) {
  await rewardsOf(riposte).getByRole('gridcell', { name: '10' }).click();
  await riposte.page.keyboard.type('14.5');
  await expect(riposte.verdict).toHaveText(/Player 1 wins by/);
  await riposte.page.keyboard.press('Enter');
}

test('re-solves while typing, and undoes a cell as one edit', async ({ riposte }) => {
  await raiseFirstReward(riposte);
  await riposte.page.keyboard.type('1x');
  await riposte.page.keyboard.press('Enter');
  await expect(riposte.alert).toContainText('is not a number');
  await expect(rewardsOf(riposte).getByRole('row').nth(3)).toHaveText(/v₃\s*2\s*8\s*–\s*6/);
  while (await riposte.button('Undo edit').isEnabled()) {
    await riposte.send('undo');
  }
  await expect(riposte.verdict).toHaveText('Player 2 wins by 1');
  await riposte.button('Redo edit').click();
  await expect(rewardsOf(riposte)).toContainText('14.5');
});

test('pastes a block, and keeps folds and notes through a rename', async ({ riposte }) => {
  const name = '<b>&"_%\\';
  await riposte.click((await riposte.drawn('body'))[1]);
  await expect(riposte.selected).toContainText('move 10');
  await riposte.page.getByLabel('Note on this node').fill('<script>alert(1)</script>');
  await riposte.tree.press('Enter');
  await riposte.expectNodes(18);
  await riposte.button('Edit…').click();
  await riposte.enter('Name of vertex 2', name);
  await riposte.button('Done').click();
  await expect(riposte.selected).toContainText(new RegExp('^\\s*<b>&.*folded.*has a note', 's'));
  const svg = readFileSync(await riposte.export('tree.svg', 'Tree', { Format: 'svg' }), 'utf8');
  expect(svg).toContain('&lt;script&gt;alert(1)');
  expect(svg).not.toMatch(/<script|<b>/);

  await riposte.inMain(({ clipboard }) => clipboard.writeText('1,5\t2\t3\r\n'));
  await rewardsOf(riposte).press('ControlOrMeta+v');
  await expect(rewardsOf(riposte).getByRole('row').nth(1)).toHaveText(/–\s*1.5\s*2\s*3/);
});

test('previews a pasted table and asks for m', async ({ riposte }) => {
  await riposte.inMain(({ clipboard }) => clipboard.writeText(';Ås;Bø\nÅs;x;2,5\nBø;1;x\n'));
  await riposte.menu('Paste as New Game');
  const dialog = riposte.page.getByRole('dialog');
  await expect(
    dialog
      .getByRole('table', { name: /^From each row/ })
      .getByRole('row')
      .nth(1),
  ).toHaveText(/Ås\s*–\s*2.5/);
  await expect(riposte.button('Open')).toBeDisabled();
  await dialog.getByLabel('Moves for each player (m)').fill('2');
  await riposte.button('Open').click();
  await expect(riposte.verdict).toHaveText('Player 1 wins by 3');
});

test('a saved study comes back from the recent files as it was left', async ({ riposte }) => {
  await riposte.page.getByLabel('Note on this node').fill('Start here');
  await riposte.choose('Prove');
  for (let step = 0; step < 3; step++) await riposte.button('Next').click();
  await riposte.saveAs('class.riposte');
  await riposte.menu('Save');
  await expect(riposte.alert).toHaveText('Saved as class.riposte.');
  await riposte.quit();

  await riposte.launch();
  await riposte.menu('class.riposte');
  await expect(riposte.panel).toContainText('Case 1.2');
  await expect(riposte.panel).toContainText('1 of 9 cases closed');
  await riposte.choose('Explore');
  await expect(riposte.page.getByLabel('Note on this node')).toHaveValue('Start here');
});

test('asks before discarding, and a failed save loses nothing', async ({ riposte }) => {
  await raiseFirstReward(riposte);
  await riposte.answerPrompt('Cancel');
  await riposte.send('openExample', { title: 'Nim' });
  await riposte.answerPrompt('Save');
  await riposte.saveAs('missing/class.riposte');
  await riposte.send('openExample', { title: 'Nim' });
  await expect(riposte.alert).toContainText('could not be written');
  await expect(rewardsOf(riposte)).toContainText('14.5');
});

test('unsaved work comes back after a kill', async ({ riposte }) => {
  await raiseFirstReward(riposte);
  const copy = join(riposte.profile, 'recovery.riposte');
  await expect.poll(() => existsSync(copy) && readFileSync(copy, 'utf8')).toContain('14.5');
  await riposte.page.keyboard.type('7');
  await riposte.kill();

  await riposte.launch();
  await expect(riposte.alert).toContainText('Your unsaved work is back');
  await expect(rewardsOf(riposte)).toContainText('14.5');
  await expect(riposte.page.locator('header')).toContainText('unsaved');
});

test('saving on the way to reopening the same study keeps the newer work', async ({ riposte }) => {
  const path = await riposte.saveAs('class.riposte');
  await riposte.page.getByRole('textbox', { name: 'Title' }).fill('Still being typed');
  await riposte.menu('Save');
  await expect(riposte.alert).toHaveText('Saved as class.riposte.');
  expect(readFileSync(path, 'utf8')).toContain('Still being typed');
  await raiseFirstReward(riposte);
  await riposte.answerPrompt('Save');
  await riposte.inMain(({ dialog }, chosen) => {
    dialog.showOpenDialog = async () => ({ canceled: false, filePaths: [chosen] });
  }, path);
  await riposte.send('open');
  expect(readFileSync(path, 'utf8')).toContain('14.5');
  await expect(riposte.verdict).toHaveText(/Player 1 wins by/);
});

test('an abandoned edit leaves no trace, and an error goes with the next step', async ({ riposte }) => {
  await riposte.choose('Prove');
  for (let step = 0; step < 3; step++) await riposte.button('Next').click();
  await rewardsOf(riposte).getByRole('gridcell', { name: '10' }).click();
  await riposte.page.keyboard.type('99');
  await expect(riposte.verdict).toHaveText(/Player 1 wins by/);
  await riposte.page.keyboard.press('Escape');
  await expect(riposte.panel).toContainText('1 of 9 cases closed');
  await expect(riposte.button('Undo edit')).toBeDisabled();
  await expect(riposte.button('Redo edit')).toBeDisabled();

  await riposte.enter('Moves each', 'many');
  await expect(riposte.alert).toContainText('not a whole number');
  await riposte.button('Next').click();
  await expect(riposte.alert).toBeHidden();
});
