import katex from 'katex';
import { describe, expect, it } from 'vitest';
import { exactText } from '../../../src-main/base/exact';
import { follow, type TreeNode } from '../../../src-main/core/tree/node';
import { proofsOf } from '../../../src-main/proofs/proof';
import { bundledLesson, LESSON_TITLES } from '../../../src-main/session/lessons/bundled';
import { Equilibria } from '../../../src-main/session/modes/equilibria/equilibria';
import { Search } from '../../../src-main/session/modes/search/search';
import { FIRST_SEARCH } from '../../../src-main/session/modes/search/place';
import type { LessonStep } from '../../../src-main/study/study';
import { rootOf } from './specs';
import FACTS from '../../fixtures/lesson-facts.json';

type Fact = { line?: string[] } & Record<string, unknown>;

const viewAt = ({ solved, path }: TreeNode) =>
  solved.editorView(
    path.map(({ position }) => position),
    [],
  ).view;
const verticesAt = (node: TreeNode) =>
  viewAt(node).vertices.map((vertex, x) => ({ ...vertex, name: `v${x + 1}` }));

const searchAt = (root, { places }) => new Search(root, { ...FIRST_SEARCH, ...places.search }, {}).step;

/** How the solver answers each kind of fact. */
const SOLVER: Record<string, (node: TreeNode, claimed: object, page: LessonStep) => unknown> = {
  payoffs: (node) => node.value.payoffs.map(exactText),
  cell(root, _, { places }) {
    const { name, stability } = new Equilibria({ root, spec: {} }, places.equilibria).panel().chosen;
    return [name, stability];
  },
  stepKind: (node, _, page) => searchAt(node, page).kind,
  searchChoice: (node, _, page) => searchAt(node, page).visit.choice,
  leavesSeen: (node, _, page) => searchAt(node, page).visit.before + searchAt(node, page).visit.leaves,
  leavesReversed: (node) =>
    searchAt(node, { places: { search: { order: 'reversed', step: 99 } } }).visit.leaves,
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

const lessons = await Promise.all(LESSON_TITLES.map((_, index) => bundledLesson(index)));

describe.each(lessons.map(({ content }) => content))('$title', ({ title, games, lesson }) => {
  it.each([...lesson.entries()])('step %i is true', async (index, step) => {
    const root = await rootOf(games[step.game].spec);
    follow(root, step.places.explore?.selected ?? []);
    for (const [, formula] of step.text.matchAll(/\$\$(.*?)\$\$/g))
      katex.renderToString(formula, { macros: { '\\one': '{#1}', '\\two': '{#1}' } });
    expect(FACTS[title][index].length).toBeGreaterThan(0);
    for (const { line = [], ...claims } of FACTS[title][index] as Fact[]) {
      for (const [key, claimed] of Object.entries(claims)) {
        expect(Object.keys(SOLVER)).toContain(key);
        expect(SOLVER[key](follow(root, line), claimed as object, step), key).toEqual(claimed);
      }
    }
  });
});
