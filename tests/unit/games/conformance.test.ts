import { describe, expect, it } from 'vitest';
import { CancelledError } from '../../../src-main/base/errors';
import { add, compare, multiply } from '../../../src-main/base/exact';
import { seededRandom } from '../../../src-main/base/random';
import { UNWATCHED } from '../../../src-main/base/work';
import { opponentsFor } from '../../../src-main/core/opponents';
import { hasGrundyValues, type Payoffs, type Rules } from '../../../src-main/core/rules';
import { solveEveryPosition } from '../../../src-main/core/solver/backward-induction';
import { generalAnalysis, solveAround, solveGenerally } from '../../../src-main/core/solver/general';
import { TreeNode } from '../../../src-main/core/tree/node';
import { outlineOf, toDepth } from '../../../src-main/core/tree/outline';
import { advantage } from '../../../src-main/core/value';
import { WINDOW_PALETTE } from '../../../src-main/figures/drawing/palette';
import { nodePictureSize } from '../../../src-main/figures/tree/cards';
import { layOut } from '../../../src-main/figures/tree/layout';
import { looksFor } from '../../../src-main/figures/tree/look';
import { spotsOf } from '../../../src-main/figures/tree/spots';
import { openSolution, rulesOf, solve, unsolved } from '../../../src-main/games/registry';
import { proofsOf } from '../../../src-main/proofs/proof';
import { DATA_FORMATS, treeText } from '../figures/tree-text';
import { EVERY_KIND, nim, playOut, rootOf, SLIP } from './specs';
import { toys } from './toy';

/** Payoffs and Grundy values from the rules alone, by plain recursion. */
function bruteForce(rules: Rules) {
  const known = new Map<string, { payoffs: Payoffs; grundy: number }>();
  return function worth(position: unknown): { payoffs: Payoffs; grundy: number } {
    const key = `${rules.key(position)} ${rules.score?.lead(position)}`;
    if (known.has(key)) return known.get(key)!;
    const [mover, moves] = [rules.mover(position), rules.moves(position)];
    const options = moves.map((move) => worth(rules.play(position, move)));
    const average = (side: number) =>
      options
        .map(({ payoffs }, index) => multiply(payoffs[side], rules.odds!(position, moves[index])))
        .reduce(add);
    let [payoffs, grundy] = [options.at(0)?.payoffs ?? rules.payoffs(position), 0];
    if (mover === 'chance') payoffs = moves.length > 0 ? [average(0), average(1)] : payoffs;
    else
      for (const option of options)
        if (compare(option.payoffs[mover - 1], payoffs[mover - 1]) > 0) payoffs = option.payoffs;
    while (options.some((option) => option.grundy === grundy)) grundy++;
    known.set(key, { payoffs, grundy });
    return { payoffs, grundy };
  };
}

/** Every game has a board, apart from trees and the tests' toys. A sum draws those of its parts that have one. */
function isOnBoard(spec, move: string) {
  const part = spec.kind === 'sum' && /^[A-Z]:/.test(move) ? spec.parts[move.charCodeAt(0) - 65] : spec;
  return part.kind !== 'tree' && part.kind !== 'toy';
}

it('includes games that Player 2 starts, with draws, and with a player moving twice', async () => {
  const roots = await Promise.all(toys(40, { stakes: 'win' }).map(rootOf));
  expect(new Set(roots.map(({ value }) => value.result))).toEqual(new Set([1, 2, 'draw']));
  const turns = roots.map((root) => `${root.mover}${root.child('a').mover}`);
  expect(new Set(turns)).toEqual(new Set(['11', '12', '21', '22']));
});

describe.each(EVERY_KIND)('%s', async (_, specs) => {
  const random = seededRandom(1);
  const roots = await Promise.all(specs.map(rootOf));
  const visits = roots.map((root) => [...new Set([1, 2, 3].flatMap(() => playOut(root, random)))]);
  const nodes = visits.flat();

  it('has distinct moves until the game is over', () => {
    for (const { moves, isOver } of nodes) {
      expect(new Set(moves).size).toBe(moves.length);
      expect(isOver).toBe(moves.length === 0);
    }
  });

  it('has the values and optimal moves that brute force finds', () => {
    specs.forEach((spec, index) => {
      const rules = rulesOf(spec);
      const worth = bruteForce(rules);
      for (const node of visits[index]) {
        const { payoffs, grundy } = worth(node.position);
        const lead = compare(payoffs[0], 0);
        expect(node.value).toEqual({
          payoffs,
          grundy: hasGrundyValues(rules) ? grundy : undefined,
          result:
            rules.odds || rules.stakes.endsWith('-sum')
              ? undefined
              : lead > 0
                ? 1
                : lead < 0
                  ? 2
                  : (rules.tieGoesTo ?? 'draw'),
        });
        if (node.mover === 'chance') continue;
        for (const { move, optimal } of node.options) {
          const after = worth(node.child(move).position).payoffs;
          expect(optimal).toBe(compare(after[node.mover - 1], payoffs[node.mover - 1]) === 0);
          expect(node.child(move).cost === undefined).toBe(optimal);
        }
      }
    });
  });

  it('lists every move, the optimal ones first, and replies with one of those', () => {
    for (const { options, moves, reply, isOver, mover } of nodes) {
      expect(options.map(({ move }) => move).sort()).toEqual(moves.toSorted());
      const optimal = options.filter((option) => option.optimal);
      expect(options.slice(0, optimal.length)).toEqual(optimal);
      expect(isOver || mover === 'chance' ? [undefined] : optimal.map(({ move }) => move)).toContain(reply);
    }
  });

  it('gives two nodes one key only if the same game remains', () => {
    for (const visited of visits) {
      const futures = new Map();
      for (const node of visited.flatMap((each) => each.moves.map((move) => each.child(move)))) {
        const future = node.mover + node.moves.map((move) => `${move} ${node.child(move).key}`).join();
        expect(future).toBe(futures.get(node.key) ?? future);
        futures.set(node.key, future);
      }
    }
  });

  it('offers exactly the legal moves on the board, and only legal ones by a rule of thumb', () => {
    for (const node of nodes) {
      const { solved, position, moves, isOver } = node;
      const picture = node.picture({ palette: WINDOW_PALETTE, size: 'pane' });
      const offered = picture?.targets?.flatMap(({ move }) => move ?? []) ?? [];
      const { spec } = solved.solution;
      expect([...new Set(offered)].sort()).toEqual(moves.filter((move) => isOnBoard(spec, move)).toSorted());
      for (const heuristic of solved.game.heuristics) {
        const candidates = heuristic.candidates(position);
        expect(candidates.length === 0).toBe(isOver);
        expect(moves).toEqual(expect.arrayContaining(candidates));
      }
    }
  });

  it('draws every position of a game at one size in nodes, or none', () => {
    for (const node of nodes) {
      const sizeOf = (picture) => [picture?.width, picture?.height];
      expect(sizeOf(node.picture({ palette: WINDOW_PALETTE, size: 'node' }))).toEqual(
        sizeOf(nodePictureSize(node)),
      );
    }
  });

  it('has words for every position and move', () => {
    for (const { solved, position, moves, isOver, value, valueText, verdict } of nodes) {
      const { wording } = solved.game;
      const remarks = solved.explain(position);
      const texts = [
        wording.summary,
        // A node of a user's own tree need have no name.
        ...[wording.nodeLabel(position), wording.plainLabel(position)].map(
          (label) => label || wording.positionPhrase(position),
        ),
        valueText,
        verdict,
        ...remarks.flatMap(({ heading, text }) => [heading, text]),
        ...moves.flatMap((move) => [wording.edgeLabel(position, move), wording.moveClause(position, move)]),
      ];
      expect(texts.filter((text) => !text || SLIP.test(text))).toEqual([]);
      const winner = value.result === 'draw' ? 'draw' : value.result && `Player ${value.result} [^.]*wins`;
      expect(verdict).toMatch(new RegExp(winner ?? /^(Value|Expected value|Payoffs) /));
      if (isOver) expect(wording.ending(position)).toMatch(new RegExp(winner ?? /\.$/));
      else expect(remarks).not.toEqual([]);
    }
  });

  it('says nothing false before it is solved, and the same after crossing threads', async () => {
    for (const [index, spec] of specs.entries()) {
      const early = openSolution(unsolved(spec));
      const cloned = openSolution(structuredClone(await solve(spec, UNWATCHED)));
      for (const { position, value } of visits[index].slice(0, 3)) {
        expect(value).toMatchObject(
          JSON.parse(JSON.stringify({ ...early.value(position), payoffs: undefined })),
        );
        expect([undefined, value.payoffs]).toContainEqual(early.value(position).payoffs);
        expect(cloned.value(position)).toEqual(value);
      }
      if (!early.value(early.rules.start).payoffs) expect(() => proofsOf(new TreeNode(early))).toThrow();
    }
  });

  it('has a perfect opponent who gets the value at least, or a proof that says what it needs', () => {
    for (const root of roots) {
      if (root.rules.odds || root.rules.stakes === 'general-sum') {
        expect(() => proofsOf(root)).toThrow(
          root.rules.odds ? 'without chance' : 'gains what the other loses',
        );
        continue;
      }
      const [perfect, ...others] = opponentsFor(root.solved.game);
      for (const other of [perfect, ...others]) {
        for (const side of [1, 2] as const) {
          let node = root;
          while (!node.isOver) {
            const move = (node.mover === side ? perfect : other).choose(node, random, 50);
            expect(node.moves).toContain(move);
            node = node.child(move);
          }
          expect(compare(advantage(side, node.value, root.value)!, 0)).toBeGreaterThanOrEqual(0);
        }
      }
    }
  });

  it('names the mover of each level, and writes every data format', async () => {
    for (const root of roots.slice(0, 12)) {
      const scene = { outline: outlineOf(root, 'all', toDepth(root, 3)), view: 'all' as const };
      const figure = layOut(scene, looksFor({}, false)[0]);
      for (const { branch, level } of spotsOf(figure).slice(1))
        expect([undefined, branch.card.edge?.player]).toContain(figure.levels[level - 1].player);
      for (const format of DATA_FORMATS) {
        const text = await treeText(scene, format);
        expect(text).not.toMatch(/undefined|NaN/);
      }
    }
  });
});

describe('the general solver', () => {
  const rules = rulesOf({ ...nim(9, 8, 7, 6), misere: true });

  it('refuses a game that does not fit in memory', () => {
    expect(() => solveGenerally(rules, UNWATCHED, undefined, 100)).toThrow(
      /needs more than the \d+ positions/,
    );
  });

  it('keeps the result where only the other positions do not fit', () => {
    const needed = solveAround(rules, {}, [], 0, UNWATCHED).bounds.byText.size;
    const analysis = generalAnalysis(rules, solveGenerally(rules, UNWATCHED, undefined, 5 * needed + 5));
    expect(analysis.value(rules.start).result).toBe(2);
    expect(analysis.obstacle).toMatch('are solved when it is selected');
  });

  it('reports its progress, and can be cancelled there', () => {
    const report = (fraction: number) => {
      if (fraction > 0) throw new CancelledError();
    };
    expect(() => solveEveryPosition(rules, { report })).toThrow(CancelledError);
  });
});
