import { readFileSync } from 'node:fs';
import { expect, test } from './riposte';

const SENTENCE = 'the quick brown fox jumps over the lazy dog, and then over a second one';

test('a busy machine drops no letters', async ({ riposte }) => {
  await riposte.example('Fifty vertices');
  riposte.isReusable = false;
  const devTools = await riposte.page.context().newCDPSession(riposte.page);
  await devTools.send('Emulation.setCPUThrottlingRate', { rate: 6 });
  for (const name of ['Title', /^Note/]) {
    const field = riposte.page.getByRole('textbox', { name });
    await field.selectText();
    await field.pressSequentially(SENTENCE);
    await expect(field).toHaveValue(SENTENCE);
  }
  const path = await riposte.saveAs('typed.riposte');
  await riposte.menu('Save');
  await expect(riposte.alert).toHaveText('Saved as typed.riposte.');
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({
    title: SENTENCE,
    notes: [{ text: SENTENCE }],
  });
});

test('text that is being typed is saved on Quit', async ({ riposte }) => {
  const path = await riposte.saveAs('typed.riposte');
  await riposte.answerPrompt('Save');
  await riposte.page.getByRole('textbox', { name: 'Title' }).fill('Week 3');
  await riposte.page.getByRole('textbox', { name: 'Moves each' }).fill('7');
  await riposte.quit();
  expect(JSON.parse(readFileSync(path, 'utf8'))).toMatchObject({ title: 'Week 3', game: { moves: '7' } });
  await riposte.launch();
});

test('a title that is being typed is saved before another game opens, and does not follow it', async ({
  riposte,
}) => {
  const path = await riposte.saveAs('typed.riposte');
  await riposte.answerPrompt('Save');
  await riposte.page.getByRole('textbox', { name: 'Title' }).fill('Week 3');
  await riposte.example('Three kings');
  expect(JSON.parse(readFileSync(path, 'utf8')).title).toBe('Week 3');
});

test('on Linux, where the save dialog does not ask, Riposte asks before replacing a file', async ({
  riposte,
}) => {
  test.skip(process.platform !== 'linux');
  const path = riposte.write('theirs.riposte', 'Theirs');
  await riposte.saveAs('theirs');
  await riposte.answerPrompt('Cancel');
  await riposte.send('save', { asNew: true });
  expect(readFileSync(path, 'utf8')).toBe('Theirs');
  await riposte.saveAs('theirs.riposte');
  await riposte.send('save', { asNew: true });
  expect(readFileSync(path, 'utf8')).toBe('Theirs');
  await riposte.answerPrompt('Replace');
  await riposte.send('save', { asNew: true });
  expect(readFileSync(path, 'utf8')).toContain('Figure 1');
});

test('the save dialog starts beside the last file', async ({ riposte }) => {
  await riposte.open(riposte.write('cycle.txt', '101'));
  await expect(riposte.verdict).toContainText('Grundy value 1');
  await riposte.quit();
  await riposte.launch();
  await riposte.inMain(({ dialog }) => {
    dialog.showSaveDialog = async (_, options) => ({
      canceled: true,
      filePath: '',
      ...(globalThis.asked = options),
    });
  });
  await riposte.menu('Save As…');
  await expect
    .poll(() => riposte.inMain(() => globalThis.asked))
    .toMatchObject({
      defaultPath: expect.stringContaining(riposte.folder),
    });
});
