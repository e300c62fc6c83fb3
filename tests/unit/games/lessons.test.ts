import katex from 'katex';
import { describe, expect, it } from 'vitest';
import { exactText } from '../../../src-main/base/exact';
import { follow, type TreeNode } from '../../../src-main/core/tree/node';
import { proofsOf } from '../../../src-main/proofs/proof';
import { LESSONS, studyForPage, type LessonPage } from '../../../src-main/session/document/lessons';
import { Search } from '../../../src-main/session/modes/search/search';
import { FIRST_SEARCH } from '../../../src-main/study/study';
import { rootOf } from './specs';

type Fact = { line?: string[] } & Record<string, unknown>;

const viewAt = ({ solved, path }: TreeNode) =>
  solved.editorView(
    path.map(({ position }) => position),
    [],
  ).view;
const verticesAt = (node: TreeNode) =>
  viewAt(node).vertices.map((vertex, x) => ({ ...vertex, name: `v${x + 1}` }));

const searchAt = (root, { search }) => new Search(root, { ...FIRST_SEARCH, ...search }).step;

/** How the solver answers each kind of fact. */
const SOLVER: Record<string, (node: TreeNode, claimed: object, page: LessonPage) => unknown> = {
  payoffs: (node) => node.value.payoffs.map(exactText),
  stepKind: (node, _, page) => searchAt(node, page).kind,
  leavesSeen: (node, _, page) => searchAt(node, page).visit.before + searchAt(node, page).visit.leaves,
  leavesReversed: (node) => searchAt(node, { search: { order: 'reversed', step: 99 } }).visit.leaves,
  moves: (node) => node.moves,
  reply: (node) => node.reply,
  value: (node) => node.exact,
  winner: (node) => node.value.result,
  scores: (node) => viewAt(node).scores,
  cases: (node) => proofsOf(node)[0].caseCount,
  kings: (node) => verticesAt(node).flatMap(({ name, king }) => (king ? name : [])),
  vertexScores: (node, claimed) =>
    Object.fromEntries(
      verticesAt(node).flatMap(({ name, score }) => (name in claimed ? [[name, score]] : [])),
    ),
  heirs: ({ rules, position }) =>
    Object.fromEntries(
      [...rules.arcs.heirs(position.left)].map(([x, heirs]) => [`v${x + 1}`, heirs.map((y) => `v${y + 1}`)]),
    ),
  optionValues: (node) => node.moves.map((move) => node.child(move).exact).sort(),
  winningMoves: (node) => node.moves.filter((move) => node.child(move).value.result === node.mover),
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
        expect(SOLVER[key](follow(root, line), claimed as object, page), key).toEqual(claimed);
      }
    }
  });
});
