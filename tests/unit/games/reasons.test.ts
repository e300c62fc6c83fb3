import { expect, test } from 'vitest';
import { followAsFar } from '../../../src-main/core/tree/node';
import { namedGame } from '../../../src-main/games/creating';
import { proofsOf } from '../../../src-main/proofs/proof';
import { movesPassage } from '../../../src-main/proofs/wording';
import { test as sessionTest } from '../session/desk';
import { rootOf } from './specs';

const ticTacToe = await rootOf(namedGame('tic-tac-toe'));

test.each([
  ['a1 b2 b1', 'c1', 'After any other move, Player 1 wins at once by c1.'],
  ['b2 b1 a1 c3', 'a3', /^It threatens both (a2 and c1|c1 and a2), and Player 2 cannot stop both\.$/],
  [
    'b2 b1',
    'a1',
    /^It threatens to win by c3, so Player 2 must play c3\. Best play goes on: .*, and Player 1 wins\.$/,
  ],
  ['a1 a2 b1 b2', 'c1', /^That ends the game\..*Player 1 wins/],
  ['', 'b2', /^Best play goes on: /],
])('after %j, %s has its reason', (line, move, reason) => {
  const { solved, position } = followAsFar(ticTacToe, line.split(' ').filter(Boolean));
  expect(solved.reasonFor(position, move)).toMatch(reason);
});

test('a case that stands for others names them, and their symmetries', () => {
  const proof = proofsOf(ticTacToe)[1];
  const corner = proof.steps(proof.sections[0]).find(({ node }) => node.move === 'a1');
  expect(movesPassage(corner).text).toContain(
    'also covers c1 (by a left–right reflection), c3 (by a half turn) and a3 (by an up–down reflection).',
  );
});

sessionTest('a review gives the refutation, and lights the mistake in the tree', async ({ desk }) => {
  await desk.example('Tic-tac-toe');
  await desk.send('setMode', { mode: 'play' });
  await desk.send('configureMatch', { ...desk.shown.panel.settings, side: 'both' });
  await desk.play('b2', 'b1', 'a1', 'c3', 'a3');
  await desk.send('review');
  expect(desk.shown.panel.review.text).toMatch(
    /turned at move 2, .* The answer is that Player 1 .* It threatens/,
  );
  expect(desk.session.workspace.active.scene().lit.line).toEqual(['b2', 'b1']);
  await desk.send('explorePly', { ply: 2 });
  const { lit } = desk.session.workspace.active.scene();
  expect([lit.line.slice(0, 2), lit.isOver]).toEqual([['b2', 'b1'], true]);
});
