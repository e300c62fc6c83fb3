import type { Passage } from '../core/argument';
import { opponentOf } from '../core/game';
import { counted, grouped, playerName } from '../base/words';
import { linesByShape } from '../core/tree/count';
import { bestPlay, type TreeNode } from '../core/tree/node';
import type { Proof, Section, Step } from './proof';

export const sectionName = ({ number }: Section): string => (number === 0 ? 'The claim' : `Lemma ${number}`);

export function stepHeading(step: Step): string {
  if (step.kind === 'case') return `Case ${step.numbers.join('.')}`;
  if (step.kind === 'opening') return 'The first move';
  return step.section.number === 0 ? 'The plan' : sectionName(step.section);
}

export const moveLabel = ({ solved, move }: TreeNode): string => solved.game.wording.moveLabel(move);

/** "Player 1 moves from v₁ to v₂ for 10", for the move that led to a node. */
export function moveSentence({ parent, solved, move }: TreeNode): string {
  return parent ? `${playerName(parent.mover)} ${solved.game.wording.moveClause(parent.position, move)}` : '';
}

/** Only for a proof that has been surveyed. */
export const caseTotal = (proof: Proof): string => counted(proof.caseCount, 'case');

function plan(proof: Proof): string {
  const loser = playerName(opponentOf(proof.winner));
  if (proof.caseCount === 1 && proof.isShort) return 'There is only one case.';
  if (proof.isShort)
    return `The proof answers every move that ${loser} can make: ${caseTotal(proof)} in all.`;
  if (proof.sections.length === 1 && proof.isSurveyed)
    return `The proof answers each move of ${loser}: ${caseTotal(proof)}.`;
  const inFull = linesByShape(proof.sections[0].root, 'strategy');
  const size = proof.isSurveyed
    ? ` That takes ${counted(proof.sections.length - 1, 'lemma')} and ${caseTotal(proof)}.`
    : '';
  return (
    `Written out in full, the proof would have ${inFull ?? 'too many'} cases. Instead, each position with ${loser} to move ` +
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
    step.kind === 'case'
      ? `Suppose ${moveSentence(node)}.${reply ? ` Then ${moveSentence(reply)}.` : ''}`
      : `${moveSentence(step.end)}.`;
  const why = reply ? [{ text: argument.whyReplyWorks(node.position, reply.move) }] : [];
  return [{ text: moves }, ...why, groundPassage(proof, step)];
}

export function conclusion(proof: Proof): string {
  const [winner, loser] = [playerName(proof.winner), playerName(opponentOf(proof.winner))];
  const { root } = proof.sections[0];
  if (root.isOver || (root.reply !== undefined && root.moverWins && root.child(root.reply).isOver))
    return `The game ends before ${loser} can move. So ${winner} has a winning strategy.`;
  return `Every move of ${loser} has an answer, and every case ends in ${winner}’s favour. So ${winner} has a winning strategy.`;
}

const REFUTATION_PLIES = 3;

export interface Judgement {
  readonly works: boolean;
  readonly text: string;
  /** Where the line that shows it ends. */
  readonly end?: TreeNode;
}

/** What comes of a move that the winner might make in a step, instead of the proof's. */
export function judgeAlternative(proof: Proof, step: Step, other: TreeNode): Judgement {
  const bounds = step.section.number > 0 ? proof.argument.bounds : undefined;
  const name = moveLabel(other);
  if (!other.value.winner)
    return { works: false, text: `The result of ${name} is out of reach.`, end: other };
  const works = bounds
    ? bounds.holds(step.section.root.position, other.position)
    : other.value.winner === proof.winner;
  const isProofs = other === step.reply;
  const verdict = other.solved.verdict(other.position) ?? '';
  if (works) {
    const isWorse = other.solved.game.scored && other.value.exact !== step.end.value.exact;
    const shortfall = isWorse
      ? ` It leaves the value at ${other.value.text} instead of ${step.end.value.text}.`
      : '';
    const text = bounds
      ? `${name} keeps the bound${isProofs ? '' : ' too'}.`
      : `${name} wins${isProofs ? '' : ' too'}.`;
    return {
      works,
      text: isProofs
        ? text
        : `${text}${shortfall} A strategy needs only one move here, and this one takes ${moveLabel(step.end)}.`,
      end: other,
    };
  }
  const end = bestPlay(other, REFUTATION_PLIES);
  const [answer, ...rest] = end.path.slice(other.depth + 1);
  const sentences = [
    bounds ? `${name} breaks the bound.` : `${name} loses.`,
    end === other
      ? ''
      : [answer, ...rest].map((node, index) => `${index > 0 ? 'Then ' : ''}${moveSentence(node)}.`).join(' '),
    bounds
      ? `The lead changes by ${other.value.text}.`
      : end.isOver
        ? end.solved.game.wording.ending(end.position)
        : `${verdict}.`,
  ];
  return { works, text: sentences.filter(Boolean).join(' '), end };
}
