import { compare } from '../base/exact';
import { counted, grouped } from '../base/words';
import type { Passage } from '../core/argument';
import { opponentOf } from '../core/rules';
import { linesByShape } from '../core/tree/count';
import { bestPlay, type TreeNode } from '../core/tree/node';
import { advantage } from '../core/value';
import { outcomeClause, playerName } from '../core/words';
import { assurance } from './claim';
import { strategistsMoves, type Proof, type Section, type Step } from './proof';

export const sectionName = ({ number }: Section): string => (number === 0 ? 'The claim' : `Lemma ${number}`);

export function stepHeading(step: Step): string {
  if (step.kind === 'case') return `Case ${step.numbers.join('.')}`;
  if (step.kind === 'opening') return 'The first move';
  return step.section.number === 0 ? 'The plan' : sectionName(step.section);
}

export const moveLabel = ({ wording, move }: TreeNode): string => wording.moveLabel(move);

/** "Player 1 moves from v₁ to v₂ for 10", for the move that led to a node. */
export function moveSentence({ parent, wording, move }: TreeNode): string {
  return parent ? `${playerName(parent.mover)} ${wording.moveClause(parent.position, move)}` : '';
}

const lineSentences = (nodes: readonly TreeNode[]): string =>
  nodes.map((node) => `${moveSentence(node)}.`).join(' Then ');

/** Only for a proof that has been surveyed. */
export const caseTotal = (proof: Proof): string => counted(proof.caseCount, 'case');

function plan(proof: Proof): string {
  const opponent = playerName(opponentOf(proof.side));
  if (proof.caseCount === 1 && proof.isShort) return 'There is only one case.';
  if (proof.isShort)
    return `The proof answers every move that ${opponent} can make: ${caseTotal(proof)} in all.`;
  if (proof.sections.length === 1 && proof.isSurveyed)
    return `The proof answers each move of ${opponent}: ${caseTotal(proof)}.`;
  const inFull = linesByShape(proof.sections[0].root, 'strategy');
  const size = proof.isSurveyed
    ? ` That takes ${counted(proof.sections.length - 1, 'lemma')} and ${caseTotal(proof)}.`
    : '';
  return (
    `Written out in full, the proof would have ${inFull ?? 'too many'} cases. Instead, each position with ${opponent} to move ` +
    `is proved once, as a lemma, and cited wherever it is met. A lemma cites only positions nearer the end, so nothing is circular.${size}`
  );
}

function branching({ end, numbers }: Step): string {
  const count = end.moves.length;
  const label = (last: number): string => [...numbers, grouped(last)].join('.');
  const cases =
    count === 1 ? `case ${label(1)}` : `cases ${label(1)} ${count === 2 ? 'and' : 'to'} ${label(count)}`;
  return `${playerName(end.mover)} has ${counted(count, 'move')}: ${cases}.`;
}

function groundPassage(proof: Proof, step: Step): Passage {
  const ground = proof.ground(step);
  if (ground.kind === 'fact') return ground.passage;
  if (ground.kind === 'lemma') return proof.argument.citation(step.caseLine, sectionName(ground.lemma));
  return { text: branching(step) };
}

export function stepPassages(proof: Proof, step: Step): Passage[] {
  const { argument } = proof;
  const { node, reply } = step;
  if (step.kind === 'statement') {
    if (step.section.number > 0) return [argument.lemma(node.position), groundPassage(proof, step)];
    return [
      { text: argument.preliminaries },
      node.isOver ? groundPassage(proof, step) : { text: plan(proof) },
    ];
  }
  const moves =
    step.kind === 'case' ? `Suppose ${lineSentences([node, ...step.replies])}` : lineSentences(step.replies);
  const why = reply && argument.whyReplyWorks?.(node.position, reply.move);
  return [{ text: moves }, ...(why ? [{ text: why }] : []), groundPassage(proof, step)];
}

export function conclusion(parts: readonly Proof[]): string {
  const [{ side, sections }] = parts;
  const { root } = sections[0];
  if (parts.length > 1) {
    const both = parts.map(
      (part) => `${playerName(part.side)} ${assurance(root.rules, part.side, root.value)}`,
    );
    return `${both.join(', and ')}. So ${outcomeClause(root.value)}.`;
  }
  const [winner, loser] = [playerName(side), playerName(opponentOf(side))];
  if ((strategistsMoves(root).at(-1) ?? root).isOver)
    return `The game ends before ${loser} can move. So ${winner} has a winning strategy.`;
  return `Every move of ${loser} has an answer. So ${winner} has a winning strategy.`;
}

/** What a step's reply must do, and whether that is judged by who wins or by the payoff. */
export function aimOf(
  { argument, side }: Proof,
  { section: { number, root } }: Step,
): { keeps: string; byResult: boolean } {
  const byResult = root.rules.stakes === 'win' || (number === 0 && argument.claimsOnlyAWin === true);
  return {
    byResult,
    keeps: !byResult ? 'keeps the bound' : root.value.result === side ? 'wins' : 'avoids losing',
  };
}

const REFUTATION_PLIES = 3;

export interface Judgement {
  readonly works: boolean;
  readonly text: string;
  /** Where the line that shows it ends. */
  readonly end?: TreeNode;
}

/** What comes of a move that the strategist might make in a step, instead of the proof's. */
export function judgeAlternative(proof: Proof, step: Step, other: TreeNode): Judgement {
  const { side } = proof;
  const { keeps, byResult } = aimOf(proof, step);
  const name = moveLabel(other);
  const surplus = advantage(side, other.value, step.section.root.value);
  if (surplus === undefined)
    return { works: false, text: `The result of ${name} is out of reach.`, end: other };
  if (compare(surplus, 0) >= 0 || (byResult && other.value.result === side)) {
    const { reply = other } = step;
    if (other === reply) return { works: true, text: `${name} ${keeps}.`, end: other };
    const isWorse = advantage(side, reply.value, other.value) !== 0;
    const shortfall = isWorse
      ? ` It leaves the value at ${other.valueText} instead of ${reply.valueText}.`
      : '';
    const text = `${name} ${keeps} too.${shortfall} A strategy needs only one move here, and this one takes ${moveLabel(reply)}.`;
    return { works: true, text, end: other };
  }
  const end = bestPlay(other, REFUTATION_PLIES);
  const sentences = [
    `${name} ${!byResult ? 'breaks the bound' : other.value.result === 'draw' ? 'only draws' : 'loses'}.`,
    lineSentences(end.path.slice(other.depth + 1)),
    step.section.number > 0 && other.rules.score
      ? `Player 1’s lead changes by ${other.valueText}.`
      : end.isOver
        ? end.wording.ending(end.position)
        : `With best play from there: ${other.verdict}.`,
  ];
  return { works: false, text: sentences.filter(Boolean).join(' '), end };
}
