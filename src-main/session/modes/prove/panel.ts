import { counted, grouped } from '../../../base/words';
import type { Passage } from '../../../core/argument';
import type { Move, Player } from '../../../core/rules';
import { playerName } from '../../../core/words';
import type { Section, Step } from '../../../proofs/proof';
import {
  aimOf,
  caseTotal,
  conclusion,
  moveLabel,
  moveSentence,
  sectionName,
  stepHeading,
  stepPassages,
} from '../../../proofs/wording';
import type { CaseReader, Question } from './reader';
import { statusOf, type CaseStatus } from './scene';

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
  /** Whose side is being read, in a proof that has two. */
  readonly side?: Player;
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

function linkTo({ proof }: CaseReader, section: Section): SectionLink {
  const subject = section.number > 0 ? proof.argument.lemma(section.root.position).subject : '';
  return { number: section.number, name: sectionName(section), subject };
}

function citation({ section, numbers }: Step): string {
  return `${section.number > 0 ? `${sectionName(section)}, ` : ''}case ${numbers.join('.')}`;
}

function rowText(reader: CaseReader, step: Step): string {
  if (step.kind === 'statement') return step.section.number > 0 ? 'Statement' : 'The plan';
  const reply = step.reply && (reader.concealsReply(step) ? '?' : step.replies.map(moveLabel).join(', '));
  if (step.kind === 'opening') return `First move: ${reply}`;
  return reply ? `${moveLabel(step.node)}, reply ${reply}` : moveLabel(step.node);
}

function outlineRows(reader: CaseReader): OutlineRow[] {
  const steps = reader.proof.steps(reader.step.section);
  const current = steps.indexOf(reader.step);
  return steps.flatMap((step, index) => {
    if (!reader.proof.isShort && index > 0 && Math.abs(index - current) > NEARBY_STEPS) return [];
    const [indent, label] = [Math.max(0, step.numbers.length - 1), step.numbers.join('.')];
    return { index, indent, label, text: rowText(reader, step), status: statusOf(reader, step) };
  });
}

function reading(reader: CaseReader): Pick<ProofPanel, 'heading' | 'passages' | 'question' | 'cites'> {
  const { proof, step, question } = reader;
  if (reader.isFinished) {
    const open = reader.parts.reduce(
      (sum, part) => sum + Math.max(0, part.caseCount - reader.closedCases(part)),
      0,
    );
    const unread = `That was the last case, but ${counted(open, 'case')} of the proof ${open === 1 ? 'is' : 'are'} still open. The outline shows which.`;
    return { heading: 'Conclusion', passages: [{ text: open > 0 ? unread : conclusion(reader.parts) }] };
  }
  const heading = stepHeading(step);
  if (!question) {
    const ground = proof.ground(step);
    const cites = ground.kind === 'lemma' ? linkTo(reader, ground.lemma) : undefined;
    return { heading, passages: stepPassages(proof, step), cites };
  }
  const inLemma = step.section.number > 0;
  const text =
    question === 'reply'
      ? `Which move by ${playerName(proof.side)} ${aimOf(proof, step).keeps}?`
      : proof.argument.valueQuestion(inLemma);
  const passages = step.kind === 'case' ? [{ text: `Suppose ${moveSentence(step.node)}.` }] : [];
  return { heading, passages, question: { kind: question, text } };
}

/** A proof too long to survey has no known total, so it counts the cases of the part being read. */
function progressOf(reader: CaseReader): ProofPanel['progress'] {
  const { proof, step } = reader;
  const closedCases = reader.closedCases();
  if (proof.isSurveyed)
    return {
      text: `${grouped(closedCases)} of ${caseTotal(proof)} closed`,
      fraction: Math.min(1, closedCases / proof.caseCount),
    };
  const cases = proof.steps(step.section).filter(({ kind }) => kind === 'case');
  const closed = cases.filter((each) => reader.isClosed(each)).length;
  const part = step.section.number > 0 ? sectionName(step.section) : 'the claim';
  return {
    text: `${grouped(closed)} of ${counted(cases.length, 'case')} closed in ${part}`,
    fraction: closed / (cases.length || 1),
  };
}

export function proofPanel(reader: CaseReader): ProofPanel {
  const { proof, step, question, feedback, isFinished } = reader;
  const { section } = step;
  const offered = step.reply && !isFinished && question !== 'value' ? step.node.moves : [];
  const isNear = ({ number }: Section): boolean =>
    number === 0 || Math.abs(number - section.number) <= NEARBY_LEMMAS;
  const inCaseOfLemma = section.number > 0 && step.kind !== 'statement' && !isFinished;
  return {
    kind: 'cases',
    hasTable: proof.argument.induction !== undefined,
    exercise: reader.exercise,
    side: reader.parts.length > 1 ? proof.side : undefined,
    claim: proof.argument.claim,
    lemma: inCaseOfLemma
      ? { ...proof.argument.lemma(section.root.position), name: sectionName(section) }
      : undefined,
    key: `${step.id} ${isFinished}`,
    ...reading(reader),
    citedBy: section.citedBy && citation(section.citedBy),
    choices: offered
      .filter((move) => question || move !== step.reply?.move)
      .map((move) => ({ move, label: step.node.wording.moveLabel(move) })),
    feedback: feedback && { works: feedback.works, text: feedback.text },
    canBack: isFinished || proof.previous(step) !== undefined,
    canNext: !isFinished,
    progress: progressOf(reader),
    outline: outlineRows(reader),
    sections:
      proof.sections.length > 1 ? proof.sections.filter(isNear).map((each) => linkTo(reader, each)) : [],
    section: section.number,
    lemmaCount: proof.sections.length - 1,
  };
}
