import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { LIMITS } from '../../../games/spec';
import { counted } from '../../../base/words';
import { command, Index, Text, typedCount } from '../../command';

export const proveCommands = {
  setProofMethod: command({ method: v.picklist(['cases', 'table']) }, ({ workspace }, { method }) => {
    workspace.stage.method = method;
  }),

  proofNext: command({}, ({ workspace }) => workspace.stage.prover.next()),

  proofBack: command({}, ({ workspace }) => workspace.stage.prover.back()),

  restartProof: command({ exercise: v.boolean() }, ({ workspace }, { exercise }) =>
    workspace.stage.cases.restart(exercise),
  ),

  goToStep: command({ index: Index }, ({ workspace: { stage } }, { index }) => {
    const { cases } = stage;
    cases.goTo(cases.proof.steps(cases.step.section).at(index) ?? cases.step);
  }),

  openLemma: command({ text: Text }, async ({ workspace: { stage }, tasks }, { text }) => {
    const { proof } = stage.cases;
    const number = Number(typedCount(text));
    await tasks.runInSlices('Looking for the lemma', proof.search(number));
    const section = proof.sections.at(number);
    const found = counted(proof.sections.length - 1, 'lemma');
    if (!section) {
      throw new InputError(
        proof.isSurveyed
          ? `This proof has ${found}.`
          : `Lemmas are numbered as they are met, and the search has reached ${found}. Ask again to go on.`,
      );
    }
    stage.cases.open(section);
  }),

  backToCitation: command({}, ({ workspace: { stage } }) => {
    stage.cases.goTo(stage.cases.step.section.citedBy ?? stage.cases.step);
  }),

  /** Opens the proof at the node selected in the explorer, or as near to it as the strategy goes. */
  proveSelected: command({}, ({ workspace }) => {
    workspace.mode = 'prove';
    workspace.stage.method = 'cases';
    const { cases, explorer } = workspace.stage;
    cases.goTo(cases.proof.stepAt(explorer.selected.line));
  }),

  tryMove: command({ move: Text }, ({ workspace: { stage } }, { move }) => {
    if (stage.cases.step.node.moves.includes(move)) stage.cases.play(move);
  }),

  answerValue: command({ text: Text }, ({ workspace: { stage } }, { text }) => {
    if (stage.cases.question === 'value') stage.cases.answerValue(text);
  }),

  showAnswer: command({}, ({ workspace }) => workspace.stage.cases.giveUp()),

  concludeTable: command({}, ({ workspace }) => {
    const { prover } = workspace.stage;
    if ('conclude' in prover) prover.conclude();
  }),

  goToCell: command({ row: Text, column: Index }, ({ workspace: { stage } }, { row, column }) => {
    const { prover } = stage;
    if ('goToCell' in prover) prover.goToCell(typedCount(row, 2n * LIMITS.moves), column);
  }),
};
