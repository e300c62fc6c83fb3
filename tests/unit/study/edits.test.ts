import { describe, expect, it } from 'vitest';
import { parseDecimal } from '../../../src-main/base/decimal';
import { InputError } from '../../../src-main/base/errors';
import { renamed, resizedNames } from '../../../src-main/formats/names';
import { withoutPart, withParts } from '../../../src-main/games/sum/edits';
import { sumOf, type SumSpec } from '../../../src-main/games/sum/spec';
import { flipped, resizedTournament, tournamentWithout } from '../../../src-main/games/thrones/edits';
import { fromTriangle, toTriangle } from '../../../src-main/games/thrones/formats/triangle';
import { resizedTokenGame, tokenGameWithout, withRewards } from '../../../src-main/games/token/edits';
import type { TokenSpec } from '../../../src-main/games/token/spec';
import { History } from '../../../src-main/study/history';
import { newStudy } from '../../../src-main/study/study';
import { matrixOf, specOf } from '../formats/games';
import { nim, thrones } from '../games/specs';

describe('editing a token game', async () => {
  const game = { ...((await specOf('3 1 1 2 3 4 5 6')) as TokenSpec), start: 2 };
  const pasted = (spec: TokenSpec, row: number, column: number, block: string[][]) =>
    withRewards(
      spec,
      row,
      column,
      block.map((cells) => cells.map(parseDecimal)),
    );

  it('pastes a block round gaps and the diagonal, and leaves the old game as it was', () => {
    const edited = pasted(game, 1, 0, [['-0.25', '9', ''], ['7']]);
    expect(matrixOf(edited)).toBe('0 1 2 / -0.25 0 4 / 7 6 0');
    expect(matrixOf(game)).toBe('0 1 2 / 3 0 4 / 5 6 0');
    expect(() => pasted(game, 2, 2, [['1', '2']])).toThrow(/does not fit/);
  });

  it('stays exact when a reward outgrows a double, or a decimal makes another do so', () => {
    const large = pasted(game, 0, 1, [['9007199254740991']]);
    expect(matrixOf(pasted(large, 0, 2, [['0.1']]))).toMatch('0 9007199254740991 0.1 /');
    const larger = pasted(game, 0, 1, [['9007199254740993']]);
    expect(matrixOf(tokenGameWithout(larger, 2))).toBe('0 9007199254740993 / 3 0');
    expect(pasted(larger, 0, 1, [['1']])).toEqual(game);
  });

  it('adds and removes vertices, and keeps the start where it can', () => {
    expect(matrixOf(resizedTokenGame(game, 4))).toBe('0 1 2 0 / 3 0 4 0 / 5 6 0 0 / 0 0 0 0');
    expect(resizedTokenGame(game, 2).start).toBe(0);
    expect(tokenGameWithout(game, 1)).toMatchObject({ names: ['v1', 'v3'], start: 1 });
    expect(matrixOf(tokenGameWithout(game, 1))).toBe('0 2 / 5 0');
    expect(() => tokenGameWithout(resizedTokenGame(game, 2), 0)).toThrow('at least 2 vertices');
    expect(() => resizedTokenGame(game, 1e9)).toThrow('at most 2000 vertices');
  });
});

describe('editing tournaments', () => {
  const tournament = fromTriangle('101');
  const sum = sumOf([thrones(tournament), thrones('1')], [3, 4]);

  it('flips one arc, and adds and removes vertices', () => {
    expect(toTriangle(flipped(tournament, 2, 0))).toBe('111');
    expect(toTriangle(resizedTournament(tournament, 4))).toBe('101111');
    expect(toTriangle(tournamentWithout(tournament, 1))).toBe('0');
    expect(() => flipped(tournament, 0, 3)).toThrow(InputError);
    expect(() => resizedTournament(tournament, 201)).toThrow(InputError);
  });

  it('respells moves when a tournament joins a sum, and when it is left alone again', () => {
    const joined = withParts({ kind: 'thrones', rules: 'any', tournament }, { heaps: [1] });
    const alone = withoutPart(joined.game as SumSpec, 1);
    expect([joined.game.kind, joined.renameMove?.('v2')]).toEqual(['sum', 'A:v2']);
    expect([alone.game.kind, alone.renameMove?.('A:v2')]).toEqual(['thrones', 'v2']);
    expect(() => withParts(sum, { parts: [], heaps: [] })).toThrow(InputError);
  });

  it('moves later parts up, and does not hand them the removed part’s moves', () => {
    const respelt = (part: number) =>
      ['A:v1', 'B:v1', 'heap1:2', 'heap2:2'].map((move) => withoutPart(sum, part).renameMove?.(move));
    expect(respelt(0)).toEqual(['removed A:v1', 'A:v1', 'heap1:2', 'heap2:2']);
    expect(respelt(2)).toEqual(['A:v1', 'B:v1', 'removed heap1:2', 'heap1:2']);
  });
});

it('tidies a new name, and keeps names distinct', () => {
  expect(renamed(['a', 'b'], 0, ' Zoe\u0308\nB ')).toEqual(['Zoë B', 'b']);
  for (const name of [' ', 'b', 'x'.repeat(101)])
    expect(() => renamed(['a', 'b'], 0, name)).toThrow(InputError);
  expect(resizedNames(['v3', 'a'], 4)).toEqual(['v3', 'a', 'v4', 'v5']);
});

describe('History', () => {
  const study = (title: string) => newStudy(title, nim(1));
  const { place } = study('');
  const opened = () => {
    const first = study('first').content;
    return new History(first, first);
  };

  it('undoes and redoes, and knows when it is back at the saved content', () => {
    const history = opened();
    history.record(place, study('second'));
    expect(history).toMatchObject({ isDirty: true, canUndo: true, canRedo: false });
    history.undo();
    history.undo();
    expect(history).toMatchObject({ present: { title: 'first' }, isDirty: false, canUndo: false });
    history.redo();
    expect(history.present.title).toBe('second');
    history.undo();
    history.record(place, study('third'));
    expect(history.canRedo).toBe(false);
  });

  it('undoes a group of edits as one, but never across a save', () => {
    const history = opened();
    for (const title of ['1', '12']) history.record(place, study(title), 'cell');
    history.saved = history.present;
    history.record(place, study('123'), 'cell');
    history.undo();
    expect(history.present.title).toBe('12');
    history.undo();
    expect(history.present.title).toBe('first');
  });

  it('keeps the last 500 steps', () => {
    const history = opened();
    for (let step = 1; step <= 600; step++) history.record(place, study(String(step)));
    while (history.canUndo) history.undo();
    expect(history.present.title).toBe('100');
  });
});
