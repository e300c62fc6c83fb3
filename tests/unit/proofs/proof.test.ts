import fc from 'fast-check';
import katex from 'katex';
import { describe, expect, it, vi } from 'vitest';
import { compare } from '../../../src-main/base/exact';
import type { Passage } from '../../../src-main/core/argument';
import { follow } from '../../../src-main/core/tree/node';
import { advantage } from '../../../src-main/core/value';
import type { GameSpec } from '../../../src-main/games/registry';
import { randomTournament } from '../../../src-main/games/thrones/generate';
import { randomTokenGame } from '../../../src-main/games/token/generate';
import { judgeAlternative } from '../../../src-main/proofs/judging';
import { proofsOf, type Proof } from '../../../src-main/proofs/proof';
import type { Step } from '../../../src-main/proofs/step';
import { conclusion, stepPassages } from '../../../src-main/proofs/wording';
import { tokenGames } from '../formats/games';
import { figure1, nim, rootOf, sample, SLIP, SMALL_GAMES, thrones } from '../games/specs';
import { toys } from '../games/toy';

const proofOf = async (spec: GameSpec) => proofsOf(await rootOf(spec))[0];
const stepsOf = (proof: Proof) => proof.sections.flatMap((section) => proof.steps(section));
const formulasOf = (passages: Passage[]) => passages.flatMap(({ formulas = [] }) => formulas);
const uncoloured = (formula: string) => formula.replace(/\\(?:one|two)\{([^{}]*)\}/g, '$1');

/** The exact value of a sum such as "- 1.5 + (-2)", or of a maximum of such sums. */
function evaluate(expression: string): bigint {
  const terms = /\\max\\\{(.*)\\\}/
    .exec(expression)?.[1]
    .split(',')
    .filter((term) => !term.includes('dots'));
  if (terms) return terms.map(evaluate).reduce((a, b) => (a > b ? a : b));
  const plain = expression.replace(/\\[a-z]*|[{}()\s]/g, '');
  expect(plain).toMatch(/^([+-]*\d+(\.\d+)?)+$/);
  return [...plain.matchAll(/([+-]*)(\d+)\.?(\d*)/g)].reduce((sum, [, signs, whole, fraction]) => {
    const sign = signs.replaceAll('+', '').length % 2 ? -1n : 1n;
    return sum + sign * BigInt(whole + fraction.padEnd(4, '0'));
  }, 0n);
}

function isTrue(formula: string) {
  const parts = uncoloured(formula).split(/ (=|>|\\le|\\ge) /);
  const holds = (relation: string, index: number) => {
    const [a, b] = [evaluate(parts[index - 1]), evaluate(parts[index + 1])];
    return { '=': a === b, '>': a > b, '\\le': a <= b, '\\ge': a >= b }[relation];
  };
  return parts.length > 1 && parts.every((part, index) => index % 2 === 0 || holds(part, index));
}

const LONGER: [string, GameSpec[]][] = [
  ['longer token games', sample(tokenGames(fc.bigInt(3n, 9n)), 16)],
  ['larger tournaments', [1, 2, 3, 4].map((seed) => thrones(randomTournament(9 + (seed % 2), seed), 'any'))],
];

describe.each([...SMALL_GAMES, ...LONGER])('proofs of %s', async (_, specs) => {
  const proofs = (await Promise.all(specs.map(rootOf))).flatMap(proofsOf);

  it('answer every move of the opponent with legal, optimal replies', () => {
    expect(new Set(proofs.map(({ side }) => side))).toEqual(new Set([1, 2]));
    for (const proof of proofs) {
      expect(proof.isSurveyed).toBe(true);
      for (const step of stepsOf(proof)) {
        const { replies, end } = step;
        const siblings = proof.steps(step.section);
        for (const { parent, move } of replies) {
          expect(parent?.mover).toBe(proof.side);
          expect(parent?.options).toContainEqual({ move, optimal: true });
        }
        if (step.kind !== 'statement' && !end.isOver) expect(end.mover).not.toBe(proof.side);
        const { kind } = proof.ground(step);
        if (kind === 'cases' && end.mover !== proof.side) {
          const cases = siblings.filter((other) => other.kind === 'case' && other.node.parent === end);
          expect(cases.map((each) => each.node.move)).toEqual(end.moves);
          expect(cases).not.toEqual([]);
        }
        if (kind === 'cases' && end.mover === proof.side) expect(proof.next(step)?.kind).toBe('opening');
        // Only a sum may close before the end, by the Sprague–Grundy theorem.
        if (kind === 'fact' && !end.isOver) expect([specs[0].kind, end.exact]).toEqual(['sum', '0']);
        expect(compare(advantage(proof.side, end.value, step.section.root.value)!, 0)).toBeGreaterThanOrEqual(
          0,
        );
      }
    }
  });

  it('prove each lemma once, and cite it only for its own position, further on', () => {
    for (const proof of proofs) {
      expect(new Set(proof.sections.map(({ root }) => root.key)).size).toBe(proof.sections.length);
      for (const step of stepsOf(proof)) {
        const ground = proof.ground(step);
        if (ground.kind !== 'lemma') continue;
        expect(ground.lemma.root).toMatchObject({ key: step.end.key, mover: step.end.mover });
        expect(step.end.depth).toBeGreaterThan(0);
        expect(ground.lemma).not.toBe(step.section);
      }
    }
  });

  it('can be walked both ways, and entered by a line', () => {
    for (const proof of proofs) {
      const steps = stepsOf(proof);
      const astray = steps.filter(
        (step, index) => proof.next(step) !== steps[index + 1] || proof.previous(step) !== steps[index - 1],
      );
      expect(astray.map(({ id }) => id)).toEqual([]);
      expect(proof.casesAmong(new Set(steps.map(({ id }) => id)))).toBe(proof.caseCount);
      for (const section of proof.sections) {
        const line = proof.lineTo(section);
        const last = proof.steps(section).findLast(({ kind }) => kind === 'case');
        expect(follow(proof.sections[0].root, line).key).toBe(section.root.key);
        expect(proof.stepAt(line).id).toBe(proof.steps(section)[0].id);
        if (last) expect(proof.stepAt([...line, ...last.node.line]).id).toBe(last.id);
      }
    }
  });

  it('are in whole sentences, with formulas that KaTeX can set and arithmetic that is true', () => {
    for (const proof of proofs) {
      const passages = stepsOf(proof).flatMap((step) => stepPassages(proof, step));
      const all = [proof.argument.claim, ...passages];
      expect(all.filter(({ text }) => SLIP.test(text) || !text.endsWith('.'))).toEqual([]);
      for (const formula of new Set(formulasOf(all)))
        katex.renderToString(formula, {
          output: 'mathml',
          strict: true,
          macros: { '\\one': '{#1}', '\\two': '{#1}' },
        });
      if (specs[0].kind === 'token')
        expect(formulasOf(passages).filter((formula) => !isTrue(formula))).toEqual([]);
    }
  });

  it('accept exactly the other replies that would do', () => {
    for (const proof of proofs) {
      for (const step of proof
        .steps(proof.sections[0])
        .filter(({ reply }) => reply)
        .slice(0, 3)) {
        for (const other of step.node.moves.map((move) => step.node.child(move))) {
          const { works, text } = judgeAlternative(proof, step, other);
          const keeps = compare(advantage(proof.side, other.value, step.section.root.value)!, 0) >= 0;
          expect(works).toBe(keeps || (specs[0].kind === 'token' && other.value.result === proof.side));
          expect(text).not.toMatch(SLIP);
        }
      }
    }
  });
});

it('proves a draw from both sides, and announces no winner', async () => {
  const roots = await Promise.all(toys(40, { stakes: 'win' }).map(rootOf));
  for (const root of roots) {
    const parts = proofsOf(root);
    const { result } = root.value;
    expect(parts.map(({ side }) => side)).toEqual(result === 'draw' ? [1, 2] : [result]);
    expect(conclusion(parts)).toMatch(
      result === 'draw' ? /is a draw\.$/ : `Player ${result} has a winning strategy`,
    );
  }
});

it('proves Figure 1 in 9 cases, with its real numbers', async () => {
  const proof = await proofOf(await figure1());
  expect(proof).toMatchObject({ side: 2, caseCount: 9, isShort: true });
  const step = proof.stepAt(['v2', 'v4', 'v2']);
  expect(step.numbers).toEqual([1, 2]);
  expect(formulasOf(stepPassages(proof, step)).map(uncoloured)).toEqual(['10 + 13 \\le 12 + 12']);
  expect(isTrue('10 + 13 > 12 + 12')).toBe(false);
});

it('works out each cell of the induction table truly', async () => {
  for (const spec of [...LONGER[0][1], randomTokenGame(9, 3n, 1)]) {
    const { induction } = (await proofOf(spec)).argument;
    if (!induction) expect.unreachable();
    const cells = [1n, 2n, induction.lastRow].flatMap((row) =>
      induction.columns.map((_, column) => induction.working(row, column)),
    );
    for (const formula of formulasOf([...cells, induction.conclusion])) {
      katex.renderToString(formula, { output: 'mathml', strict: true });
      expect(formula.replace(/^V\S+ = /, '')).toSatisfy(isTrue);
    }
  }
});

it('claims no last move where there is no move at all', async () => {
  for (const spec of [thrones('111'), nim(0, 0)])
    expect((await proofOf(spec)).argument.claim).toEqual({ text: 'Player 1 has no move, so Player 2 wins.' });
});

it('says how formulas number vertices that have names', async () => {
  const proof = await proofOf({ ...randomTokenGame(3, 1n, 1), names: ['v1', 'v3', 'v4'], start: 1 });
  expect(proof.argument.preliminaries).toMatch('the start, v₃, is vertex 2');
});

describe('a huge proof', () => {
  it.each([100n, 10n ** 18n])('starts with bounded work at n = 50 and m = %s', async (moves) => {
    const root = await rootOf(randomTokenGame(50, moves, 1));
    const reply = vi.spyOn(root.solved, 'reply');
    const proof = proofsOf(root)[0];
    const first: Step = proof.steps(proof.sections[0])[0];
    expect(stepPassages(proof, first)[1].text).toMatch(/49[⁰¹²³]+ cases/);
    expect(reply.mock.calls.length).toBeLessThan(1000);
    expect(proof.section(40)?.number).toBe(40);
  });

  it('of one wide round is counted exactly, and promises no lemmas', async () => {
    for (const spec of [nim(150, 150), randomTokenGame(301, 1n, 1, 1)]) {
      const proof = await proofOf(spec);
      expect(stepPassages(proof, proof.stepAt([]))[1].text).toMatch(/each move of Player 1: 300 cases/);
    }
  });

  it('returns to a lemma that lies 20,000 lemmas deep', async () => {
    const proof = await proofOf(randomTokenGame(2, 10n ** 18n, 1));
    const lemma = proof.section(20_000);
    expect(lemma && proof.stepAt(proof.lineTo(lemma)).section.number).toBe(20_000);
  });
});
