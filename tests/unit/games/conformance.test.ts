import { describe, expect, it } from 'vitest';
import { OutOfReachError } from '../../../src-main/base/errors';
import { seededRandom } from '../../../src-main/base/random';
import { UNWATCHED } from '../../../src-main/base/work';
import type { Game } from '../../../src-main/core/game';
import { opponentsFor } from '../../../src-main/core/opponents';
import { opponentOf, type Player } from '../../../src-main/core/rules';
import type { TreeNode } from '../../../src-main/core/tree/node';
import { openGame, openSolution, solve, unsolved } from '../../../src-main/games/registry';
import { playOut, rootOf, SLIP, SMALL_GAMES } from './specs';

/** No reward in these games has more decimal places. */
const PLACES = 4;

function exactly(decimal: string) {
  const [whole, fraction = ''] = decimal.split('.');
  return BigInt(whole + fraction.padEnd(PLACES, '0'));
}

/** Winner and value from the rules alone: minimax on the edges' rewards where there is a score, else mex. */
function bruteForce(game: Game) {
  const known = new Map<string, bigint>();
  const signed = (position: unknown, move: string) =>
    exactly(game.wording.plainEdgeLabel(position, move)) * (game.mover(position) === 1 ? 1n : -1n);

  /** What Player 1 has yet to gain, or the Grundy value. Either depends on the key alone. */
  function worth(position: unknown): bigint {
    let value = known.get(game.key(position));
    if (value !== undefined) return value;
    const options = game
      .moves(position)
      .map((move) => worth(game.play(position, move)) + (game.scored ? signed(position, move) : 0n))
      .sort((a, b) => (a < b ? -1 : 1));
    if (game.scored) value = options.at(game.mover(position) === 1 ? -1 : 0) ?? 0n;
    else for (value = 0n; options.includes(value);) value++;
    known.set(game.key(position), value);
    return value;
  }

  return (node: TreeNode): { winner: Player; value: bigint } => {
    const value = worth(node.position);
    if (!game.scored)
      return { value: value * 10n ** BigInt(PLACES), winner: value ? node.mover : opponentOf(node.mover) };
    const lead = node.line.reduce((sum, move, ply) => sum + signed(node.path[ply].position, move), value);
    return { value: lead, winner: lead > 0n ? 1 : 2 };
  };
}

function movesOn(board: Board): (string | null)[] {
  if (board.kind === 'token') return [...board.moves];
  if (board.kind === 'thrones') return board.vertices.map(({ move }) => move);
  return board.parts.flatMap(({ tournament, heap }) =>
    tournament ? movesOn(tournament) : (heap?.moves ?? []),
  );
}

describe.each(SMALL_GAMES)('%s', async (_, specs) => {
  const random = seededRandom(1);
  const roots = await Promise.all(specs.map(rootOf));
  const visits = roots.map((root) => [...new Set([1, 2, 3].flatMap(() => playOut(root, random)))]);
  const nodes = visits.flat();

  it('alternates from Player 1, with distinct moves until the game is over', () => {
    for (const node of nodes) {
      expect(node.mover).toBe((node.depth % 2) + 1);
      expect(new Set(node.moves).size).toBe(node.moves.length);
      expect(node.isOver).toBe(node.moves.length === 0);
      if (node.isOver) expect(node.solved.game.outcome(node.position)).toBe(node.value.winner);
    }
  });

  it('has the values and optimal moves that brute force finds', () => {
    expect(new Set(roots.map(({ value }) => value.winner))).toEqual(new Set([1, 2]));
    specs.forEach((spec, index) => {
      const game = openGame(spec);
      const judge = bruteForce(game);
      for (const node of visits[index]) {
        const truth = judge(node);
        expect({ winner: node.value.winner, value: exactly(node.value.exact ?? '?') }).toEqual(truth);
        const keeps = game.scored ? 'value' : 'winner';
        for (const { move, optimal, cost } of node.options) {
          expect(optimal).toBe(judge(node.child(move))[keeps] === truth[keeps]);
          expect(cost === undefined).toBe(optimal);
        }
      }
    });
  });

  it('lists every move, the optimal ones first, and replies with one of those', () => {
    for (const { options, moves, reply, isOver } of nodes) {
      expect(options.map(({ move }) => move).sort()).toEqual(moves.toSorted());
      const optimal = options.filter((option) => option.optimal);
      expect(options.slice(0, optimal.length)).toEqual(optimal);
      expect(isOver ? [undefined] : optimal.map(({ move }) => move)).toContain(reply);
    }
  });

  it('gives two nodes one key only if the same game remains', () => {
    for (const visited of visits) {
      const futures = new Map();
      for (const node of visited.flatMap((each) => each.moves.map((move) => each.child(move)))) {
        const future = node.moves.map((move) => `${move} ${node.child(move).key}`).join();
        expect(future).toBe(futures.get(node.key) ?? future);
        futures.set(node.key, future);
      }
    }
  });

  it('offers exactly the legal moves on the board, and only legal ones by a rule of thumb', () => {
    for (const { solved, path, position, moves, isOver } of nodes) {
      const board = solved.board(path.map((node) => node.position));
      expect(movesOn(board).filter((move) => move !== null)).toEqual(moves);
      for (const heuristic of solved.game.heuristics) {
        const candidates = heuristic.candidates(position);
        expect(candidates.length === 0).toBe(isOver);
        expect(moves).toEqual(expect.arrayContaining(candidates));
      }
    }
  });

  it('has words for every position and move', () => {
    for (const { solved, position, moves, isOver, value } of nodes) {
      const { wording } = solved.game;
      const remarks = solved.explain(position);
      const texts = [
        wording.summary,
        wording.nodeLabel(position),
        wording.plainLabel(position),
        value.text,
        ...remarks.flatMap(({ heading, text }) => [heading, text]),
        ...moves.flatMap((move) => [wording.edgeLabel(position, move), wording.moveClause(position, move)]),
      ];
      expect(texts.filter((text) => !text || SLIP.test(text))).toEqual([]);
      expect(solved.verdict(position)).toContain(`Player ${value.winner} wins`);
      if (isOver) expect(wording.ending(position)).toMatch(new RegExp(`Player ${value.winner} [^.]*wins`));
      else expect(remarks).not.toEqual([]);
    }
  });

  it('says nothing false before it is solved, and the same after crossing threads', async () => {
    for (const [index, spec] of specs.entries()) {
      const early = openSolution(unsolved(spec));
      const cloned = openSolution(structuredClone(await solve(spec, UNWATCHED)));
      for (const { position, value } of visits[index].slice(0, 3)) {
        expect([undefined, value.winner]).toContain(early.value(position).winner);
        expect([undefined, value.exact]).toContain(early.value(position).exact);
        expect(cloned.value(position)).toEqual(value);
      }
      if (!early.value(early.game.start).winner) expect(() => early.argument()).toThrow(OutOfReachError);
    }
  });

  it('has a perfect opponent who wins every won game, against every other', () => {
    for (const root of roots) {
      const [perfect, ...others] = opponentsFor(root.solved.game);
      for (const other of [perfect, ...others]) {
        let node = root;
        while (!node.isOver) {
          const move = (node.mover === root.value.winner ? perfect : other).choose(node, random, 50);
          expect(node.moves).toContain(move);
          node = node.child(move);
        }
        expect(root.solved.game.outcome(node.position)).toBe(root.value.winner);
      }
    }
  });
});
