import { describe, expect, test } from 'vitest';
import { seededRandom } from '../../../src-main/base/random';
import { namedGame } from '../../../src-main/games/creating';
import { rulesFrom } from '../../../src-main/games/rules/rules';
import { rulesSpec } from '../../../src-main/games/rules/spec';
import { rootOf } from '../games/specs';
import { bruteForce, positionsOf, randomRules, SAMPLES } from './samples';

const TIC_TAC_TOE = `board 3 by 3
move mark c in cells where board[c] = 0: board[c] = me
win if some line in lines(3): all c in line: board[c] = me
draw if no c in cells: board[c] = 0`;

const CHOMP = `board 4 by 3
move bite c in cells where board[c] = 0 and c != a1:
  board[d] = 1 for d in cells where col(d) >= col(c) and row(d) >= row(c)`;

test.each([
  ['tic-tac-toe:3x3', TIC_TAC_TOE],
  ['chomp:4x3', CHOMP],
  ['subtraction:2,3,7/40', 'start n = 40\nmove take k in {2, 3, 7}: n = n - k'],
])('%s, written as rules, agrees with the classic at every node', async (name, text) => {
  const pairs = new Map([['', await Promise.all([rootOf(namedGame(name)), rootOf(rulesSpec(text))])]]);
  for (const [classic, written] of pairs.values()) {
    expect([written.value, written.valueText]).toEqual([classic.value, classic.valueText]);
    const moves = written.moves.map((move) => move.split(':')[1]);
    expect(moves.toSorted()).toEqual(classic.moves.toSorted());
    for (const [index, move] of moves.entries())
      pairs.set(classic.child(move).key, [classic.child(move), written.child(written.moves[index])]);
  }
  expect(pairs.size).toBeGreaterThan(50);
});

test('random rules have the moves and values that brute force finds', async () => {
  const random = seededRandom(1);
  for (let run = 0; run < 200; run++) {
    const game = randomRules(random);
    const payoffOf = bruteForce(game);
    const pairs = new Map([['', [game.start, await rootOf(rulesSpec(game.text))]]]);
    for (const [state, node] of pairs.values()) {
      const options = game.options(state);
      expect([node.moves, node.value.payoffs[0]], game.text).toEqual([
        options.map(({ move }) => move),
        payoffOf(state),
      ]);
      for (const option of options) pairs.set(`${option.state}`, [option.state, node.child(option.move)]);
    }
  }
});

test.each(Object.keys(SAMPLES))('in %s, a move that is played by name leads where it was listed', (name) => {
  const rules = rulesFrom(SAMPLES[name]);
  for (const position of positionsOf(rules, 200))
    expect(rules.moves(position).map((move) => rules.play(position, move))).toEqual(
      rules.successors(position),
    );
});

describe('symmetries', () => {
  const PLACE = 'move put c in cells where board[c] = 0';
  test.each([
    [SAMPLES.bishops, 7],
    [SAMPLES.morris, 7],
    [SAMPLES.wild, 7],
    [SAMPLES.cram, 3],
    [SAMPLES['toads-and-frogs'], 0],
    [TIC_TAC_TOE, 7],
    [CHOMP.replace('4 by 3', '3 by 3'), 1],
    [`board 3 by 3: "X..", "...", "..."\n${PLACE}: board[c] = me`, 1],
    [`board 3 by 3\n${PLACE} and (row(c) = 1 or board[cell(col(c), row(c) - 1)] != 0): board[c] = me`, 1],
    [`board 3 by 3\n${PLACE} and (me = 1 or c != a2): board[c] = me`, 1],
    [`board 3 by 3\n${PLACE}: board[c] = me\nwin if board[a1] + 2 * board[c1] = 4`, 0],
    [`board 3 by 3\n${PLACE}: board[c] = me\npayoff sum(c in cells: col(c) * board[c])`, 1],
    [`board 3 by 1\nstart at = 1\nmove go: board[cell(at, 1)] = 1, at = at + 1\nalways at < 4`, 0],
  ])('%j has %i, and each holds at every position', (text, count) => {
    const rules = rulesFrom(text);
    expect(rules.symmetries).toHaveLength(count);
    for (const symmetry of rules.symmetries) {
      const pairs = new Map([['', [rules.start, rules.start]]]);
      for (const [position, image] of pairs.values()) {
        const moves = rules.moves(position);
        expect(symmetry.key(position)).toBe(rules.key(image));
        expect(moves.map(symmetry.move).sort()).toEqual(rules.moves(image).sort());
        if (moves.length === 0) expect(rules.payoffs(image)).toEqual(rules.payoffs(position));
        for (const move of pairs.size < 400 ? moves : []) {
          const next = rules.play(position, move);
          pairs.set(rules.key(next), [next, rules.play(image, symmetry.move(move))]);
        }
      }
    }
  });
});
