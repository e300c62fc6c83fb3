import * as v from 'valibot';
import { commandsOn, Index, Text } from '../../../base/command';
import { typedCount } from '../../../base/counts';
import { InputError } from '../../../base/errors';
import { counted } from '../../../base/words';
import type { Session } from '../../session';

const command = commandsOn(({ workspace }: Session) => workspace.stage.proofs);
const caseCommand = commandsOn(({ workspace: { stage } }: Session) => stage.proofs.cases);

export const proveCommands = {
  setProofMethod: command(
    { method: v.picklist(['cases', 'table']) },
    (proofs, { method }) => void (proofs.method = method),
  ),

  proofNext: command({}, ({ active }) => active.next()),

  proofBack: command({}, ({ active }) => active.back()),

  concludeTable: command({}, ({ table }) => table?.conclude()),

  goToCell: command({ row: Text, column: Index }, ({ table }, { row, column }) =>
    table?.goToCell(typedCount(row, 10n ** 19n), column),
  ),

  /** Opens the proof at the node selected in the explorer, or as near to it as the strategy goes. */
  proveSelected: command({}, (proofs, _, { workspace }) => {
    const { selected } = workspace.stage.explorer;
    workspace.mode = 'prove';
    proofs.method = 'cases';
    if (proofs.obstacle) return;
    const { cases } = proofs;
    cases.openPart(cases.parts[0]);
    cases.goTo(cases.proof.stepAt(selected.line));
  }),

  restartProof: caseCommand({ exercise: v.boolean() }, (cases, { exercise }) => cases.restart(exercise)),

  setProofSide: caseCommand({ side: v.picklist([1, 2]) }, (cases, { side }) =>
    cases.openPart(cases.parts.find((part) => part.side === side) ?? cases.proof),
  ),

  goToStep: caseCommand({ index: Index }, (cases, { index }) =>
    cases.goTo(cases.proof.steps(cases.step.section).at(index) ?? cases.step),
  ),

  openLemma: caseCommand({ text: Text }, async (cases, { text }, { tasks }) => {
    const { proof } = cases;
    const number = Number(typedCount(text));
    await tasks.runInSlices('Looking for the lemma', proof.search(number));
    const section = proof.sections.at(number);
    if (!section) {
      throw new InputError(
        proof.isSurveyed
          ? `This proof has ${counted(proof.sections.length - 1, 'lemma')}.`
          : 'Lemmas are numbered as they are met, and the search has not come that far. Ask again to go on.',
      );
    }
    // The reader may have turned to the other side during the search.
    if (cases.proof === proof) cases.open(section);
  }),

  backToCitation: caseCommand({}, (cases) => cases.goTo(cases.step.section.citedBy ?? cases.step)),

  tryMove: caseCommand({ move: Text }, (cases, { move }) => {
    if (cases.step.node.moves.includes(move)) cases.play(move);
  }),

  answerValue: caseCommand({ text: Text }, (cases, { text }) => {
    if (cases.question === 'value') cases.answerValue(text);
  }),

  showAnswer: caseCommand({}, (cases) => cases.giveUp()),
};
