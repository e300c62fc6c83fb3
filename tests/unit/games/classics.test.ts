import { expect, test } from 'vitest';
import { InputError } from '../../../src-main/base/errors';
import { gameFromJson, gameToJson, namedGame, rulesOf } from '../../../src-main/games/registry';
import { riposte, scratchFolder } from '../cli-run';

test('tic-tac-toe has 5,478 positions, 549,946 nodes and 255,168 games', () => {
  const rules = rulesOf(namedGame('tic-tac-toe'));
  const keys = new Set();
  let [nodes, games] = [0, 0];
  const visit = (position) => {
    const moves = rules.moves(position);
    keys.add(rules.key(position));
    nodes++;
    if (moves.length === 0) games++;
    for (const move of moves) visit(rules.play(position, move));
  };
  visit(rules.start);
  expect([keys.size, nodes, games]).toEqual([5478, 549_946, 255_168]);
});

test('tic-tac-toe is solved, certified and exported from the command line', () => {
  const cwd = scratchFolder();
  expect(riposte('solve --game tic-tac-toe').stdout).toBe('draw\n');
  expect(riposte('solve --game tic-tac-toe:4x3').stdout).toBe('1\n');
  for (const command of ['prove -o p.json', 'prove -o p.html', 'tree -o t.svg --depth 2', 'tree -o t.efg'])
    expect(riposte(`${command} --game tic-tac-toe`, '', cwd)).toMatchObject({ status: 0, stderr: '' });
  expect(riposte('check p.json', '', cwd).stdout).toMatch(/^The certificate holds: the game is a draw/);
});

test.each(['0x3', 'three', '6x5', '3x3/2'])('the size %s is refused', (size) => {
  expect(() => namedGame(`tic-tac-toe:${size}`)).toThrow(InputError);
});

test('a game that is named wrongly, or cannot be played as asked, is refused', () => {
  expect(riposte('solve --game thrones:7/Nonsense').stderr).toContain('Kind must be one of Random');
  expect(namedGame('thrones:7/paley')).toEqual(namedGame('thrones:7/Paley'));
  expect(riposte('solve --game tic-tac-toe --misere')).toMatchObject({ status: 2, stdout: '' });
  expect(riposte('solve --nim 300,300 --misere')).toMatchObject({ status: 3, stdout: '?\n' });
});

test('a sum of heaps alone keeps its rule set', () => {
  const stored = { kind: 'sum', rules: 'any', tournaments: [], heaps: [1, 2] };
  expect(gameToJson(gameFromJson(stored))).toEqual(stored);
});
