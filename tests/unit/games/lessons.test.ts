import katex from 'katex';
import { describe, expect, it } from 'vitest';
import { follow, type TreeNode } from '../../../src-main/core/tree/node';
import { Proof } from '../../../src-main/proofs/proof';
import { LESSONS, studyForPage, type LessonPage } from '../../../src-main/session/document/lessons';
import { rootOf } from './specs';

type Fact = { line?: string[] } & Record<string, unknown>;

const boardAt = ({ solved, path }: TreeNode) => solved.board(path.map(({ position }) => position));

function verticesAt(node: TreeNode) {
  const board = boardAt(node);
  return board.kind === 'thrones'
    ? board.vertices.map((vertex, x) => ({ ...vertex, name: `v${x + 1}` }))
    : [];
}

/** How the solver answers each kind of fact. */
const SOLVER: Record<string, (node: TreeNode, claimed: object) => unknown> = {
  moves: (node) => node.moves,
  reply: (node) => node.reply,
  value: (node) => node.value.exact,
  winner: (node) => node.value.winner,
  scores(node) {
    const board = boardAt(node);
    return board.kind === 'token' && board.scores;
  },
  cases: (node) => new Proof(node).caseCount,
  kings: (node) => verticesAt(node).flatMap(({ name, king }) => (king ? name : [])),
  vertexScores: (node, claimed) =>
    Object.fromEntries(
      verticesAt(node).flatMap(({ name, score }) => (name in claimed ? [[name, score]] : [])),
    ),
  heirs: (node) =>
    Object.fromEntries(
      verticesAt(node).flatMap(({ name, heirs }) =>
        heirs.length ? [[name, heirs.map((y) => `v${y + 1}`)]] : [],
      ),
    ),
  optionValues: (node) => node.moves.map((move) => node.child(move).value.exact).sort(),
  winningMoves: (node) => node.moves.filter((move) => node.child(move).value.winner === node.mover),
  ruleMoves: ({ solved, position }) => solved.game.heuristics[0].candidates(position),
};

describe.each(LESSONS)('$title', ({ pages }) => {
  it.each(pages as (LessonPage & { facts: Fact[] })[])('page %$ is true', async (page) => {
    const root = await rootOf(studyForPage(page).game);
    follow(root, page.line ?? []);
    for (const formula of page.formulas ?? [])
      katex.renderToString(formula, { macros: { '\\one': '{#1}', '\\two': '{#1}' } });
    expect(page.facts.length).toBeGreaterThan(0);
    for (const { line = [], ...claims } of page.facts) {
      for (const [key, claimed] of Object.entries(claims)) {
        expect(Object.keys(SOLVER)).toContain(key);
        expect(SOLVER[key](follow(root, line), claimed as object), key).toEqual(claimed);
      }
    }
  });
});
