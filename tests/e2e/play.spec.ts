import { expect, test } from './riposte';

test('plays the token game, and the review opens where it turned', async ({ riposte }) => {
  const moveTo = (name: string) => riposte.board.getByRole('button', { name: `Move to ${name}` }).click();
  await riposte.choose('Play');
  await riposte.choose('Player 2');
  await expect(riposte.panel).toContainText('Player 1 moves from v₁ to v₂ for 10');
  expect(await riposte.drawn('badge')).toEqual([]);
  await riposte.button('Hint').click();
  await expect(riposte.panel).toContainText('Try v₄: it wins');
  await moveTo('v₄');
  await riposte.button('Undo').click();
  await expect(riposte.board).toContainText('Player 2: 0');
  await riposte.button('Redo').click();
  await moveTo('v₃');
  await expect(riposte.panel).toContainText('Player 1 wins 23 to 19');
  await expect(riposte.panel).toContainText('The game turned at move 4');
  await riposte.button('See why, in the tree').click();
  await expect(riposte.selected).toContainText('v₂, value −1, Player 2 to move');
  await expect(riposte.panel).toContainText('v₄');
});

test('beats the parity rule on its counterexample', async ({ riposte }) => {
  await riposte.example('Where parity fails');
  await riposte.button('Play from here').click();
  await riposte.page.getByRole('combobox', { name: 'Opponent' }).selectOption('Parity rule');
  await riposte.choose('Player 2');
  await expect(riposte.panel).toContainText('Your move, as Player 2');
  while (await riposte.button('Hint').isEnabled()) {
    await riposte.button('Hint').click();
    const hint = riposte.panel.getByText(/^Try /);
    const name = /v./.exec(await hint.textContent())[0];
    await riposte.board.getByRole('button', { name: new RegExp(`^${name},`) }).click();
    await expect(hint).toBeHidden();
  }
  await expect(riposte.panel).toContainText('Player 2 deleted last, and wins');
  await expect(riposte.panel).toContainText('The game turned at move 1');
});
