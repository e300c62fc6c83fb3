import { expect, test } from './riposte';

test('tic-tac-toe is explored, proved from both sides, played and saved', async ({ riposte }) => {
  await riposte.menu('New Game…');
  await riposte.choose('Tic-tac-toe');
  await riposte.button('Create').click();
  await expect(riposte.verdict).toHaveText('A draw');
  for (const cell of ['b2', 'b1']) await riposte.button(`Play ${cell}`).click();
  await expect(riposte.panel).toContainText('Player 1 wins');

  await riposte.choose('Prove');
  await expect(riposte.panel).toContainText('Player 1 cannot lose');
  await riposte.choose('For Player 2');
  await expect(riposte.panel).toContainText('Player 2 cannot lose');

  await riposte.choose('Play');
  await riposte.button('Play a1').click();
  await expect(riposte.panel).toContainText('Player 2 puts an O on b2');

  const path = await riposte.saveAs('noughts.riposte');
  await riposte.send('save', { asNew: true });
  await riposte.example('Figure 1');
  await riposte.open(path);
  await expect(riposte.verdict).toHaveText('A draw');
});
