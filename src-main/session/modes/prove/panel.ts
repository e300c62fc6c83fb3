import type { Passage } from '../../../core/argument';
import type { Move } from '../../../core/game';
import { counted, grouped, playerName } from '../../../base/words';
import type { Section, Step } from '../../../proofs/proof';
import {
  caseTotal,
  conclusion,
  moveLabel,
  moveSentence,
  sectionName,
  stepHeading,
  stepPassages,
} from '../../../proofs/wording';
import { statusOf, type CaseStatus } from './scene';
import type { Prover, Question } from './reader';

export interface SectionLink {
  readonly number: number;
  readonly name: string;
  readonly subject: string;
}

export interface OutlineRow {
  readonly index: number;
  readonly indent: number;
  readonly label: string;
  readonly text: string;
  readonly status: CaseStatus;
}

export interface ProofPanel {
  readonly kind: 'cases';
  readonly hasTable: boolean;
  readonly exercise: boolean;
  readonly claim: Passage;
  /** The lemma whose cases are being read. */
  readonly lemma?: Passage & { readonly name: string };
  /** Tells one step from the next. */
  readonly key: string;
  readonly heading: string;
  readonly passages: readonly Passage[];
  readonly cites?: SectionLink;
  readonly citedBy?: string;
  readonly question?: { readonly kind: Question; readonly text: string };
  /** Replies to choose from in an exercise; otherwise the moves that the proof did not make. */
  readonly choices: readonly { move: Move; label: string }[];
  readonly feedback?: { readonly works: boolean; readonly text: string };
  readonly canBack: boolean;
  readonly canNext: boolean;
  readonly progress: { readonly text: string; readonly fraction: number };
  readonly outline: readonly OutlineRow[];
  /** The claim and the lemmas near the current one; empty for a proof without lemmas. */
  readonly sections: readonly SectionLink[];
  readonly section: number;
  readonly lemmaCount: number;
}

/** Rows shown on either side of the current one, in lists that may run to thousands. */
const NEARBY_STEPS = 40;
const NEARBY_LEMMAS = 10;

function linkTo({ proof }: Prover, section: Section): SectionLink {
  const subject = section.number > 0 ? proof.argument.lemma(section.root.position).subject : '';
  return { number: section.number, name: sectionName(section), subject };
}

function citation({ section, numbers }: Step): string {
  return `${section.number > 0 ? `${sectionName(section)}, ` : ''}case ${numbers.join('.')}`;
}

function rowText(prover: Prover, step: Step): string {
  if (step.kind === 'statement') return step.section.number > 0 ? 'Statement' : 'The plan';
  const reply = step.reply && (prover.concealsReply(step) ? '?' : moveLabel(step.reply));
  if (step.kind === 'opening') return `First move: ${reply}`;
  return reply ? `${moveLabel(step.node)}, reply ${reply}` : moveLabel(step.node);
}

function outlineRows(prover: Prover): OutlineRow[] {
  const steps = prover.proof.steps(prover.step.section);
  const current = steps.indexOf(prover.step);
  return steps.flatMap((step, index) => {
    if (!prover.proof.isShort && index > 0 && Math.abs(index - current) > NEARBY_STEPS) return [];
    const [indent, label] = [Math.max(0, step.numbers.length - 1), step.numbers.join('.')];
    return { index, indent, label, text: rowText(prover, step), status: statusOf(prover, step) };
  });
}

function reading(prover: Prover): Pick<ProofPanel, 'heading' | 'passages' | 'question' | 'cites'> {
  const { proof, step, question } = prover;
  if (prover.isFinished) {
    const open = proof.caseCount - prover.closedCases;
    const unread = `That was the last case, but ${counted(open, 'case')} of the proof ${open === 1 ? 'is' : 'are'} still open. The outline shows which.`;
    return { heading: 'Conclusion', passages: [{ text: open > 0 ? unread : conclusion(proof) }] };
  }
  const heading = stepHeading(step);
  if (!question) {
    const ground = proof.ground(step);
    const cites = ground.kind === 'lemma' ? linkTo(prover, ground.lemma) : undefined;
    return { heading, passages: stepPassages(proof, step), cites };
  }
  const inLemma = step.section.number > 0;
  const aim = inLemma && proof.argument.bounds ? 'keeps the lemma’s bound' : 'wins';
  const text =
    question === 'reply'
      ? `Which move by ${playerName(proof.winner)} ${aim}?`
      : proof.argument.valueQuestion(inLemma);
  const passages = step.kind === 'case' ? [{ text: `Suppose ${moveSentence(step.node)}.` }] : [];
  return { heading, passages, question: { kind: question, text } };
}

/** A proof too long to survey has no known total, so it counts the cases of the part being read. */
function progressOf(prover: Prover): ProofPanel['progress'] {
  const { proof, step, closedCases } = prover;
  if (proof.isSurveyed)
    return {
      text: `${grouped(closedCases)} of ${caseTotal(proof)} closed`,
      fraction: Math.min(1, closedCases / proof.caseCount),
    };
  const cases = proof.steps(step.section).filter(({ kind }) => kind === 'case');
  const closed = cases.filter((each) => prover.isClosed(each)).length;
  const part = step.section.number > 0 ? sectionName(step.section) : 'the claim';
  return {
    text: `${grouped(closed)} of ${counted(cases.length, 'case')} closed in ${part}`,
    fraction: closed / (cases.length || 1),
  };
}

export function proofPanel(prover: Prover): ProofPanel {
  const { proof, step, question, feedback, isFinished } = prover;
  const { section } = step;
  const offered = step.reply && !isFinished && question !== 'value' ? step.node.moves : [];
  const isNear = ({ number }: Section): boolean =>
    number === 0 || Math.abs(number - section.number) <= NEARBY_LEMMAS;
  const inCaseOfLemma = section.number > 0 && step.kind !== 'statement' && !isFinished;
  return {
    kind: 'cases',
    hasTable: proof.argument.induction !== undefined,
    exercise: prover.exercise,
    claim: proof.argument.claim,
    lemma: inCaseOfLemma
      ? { ...proof.argument.lemma(section.root.position), name: sectionName(section) }
      : undefined,
    key: `${step.id} ${isFinished}`,
    ...reading(prover),
    citedBy: section.citedBy && citation(section.citedBy),
    choices: offered
      .filter((move) => question || move !== step.reply?.move)
      .map((move) => ({ move, label: step.node.solved.game.wording.moveLabel(move) })),
    feedback: feedback && { works: feedback.works, text: feedback.text },
    canBack: isFinished || proof.previous(step) !== undefined,
    canNext: !isFinished,
    progress: progressOf(prover),
    outline: outlineRows(prover),
    sections:
      proof.sections.length > 1 ? proof.sections.filter(isNear).map((each) => linkTo(prover, each)) : [],
    section: section.number,
    lemmaCount: proof.sections.length - 1,
  };
}
