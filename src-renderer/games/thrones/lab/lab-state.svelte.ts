// The Lab's state lives outside its components, so that it lasts while the user visits other modes.
import type { RuleSet } from '../../../../src-main/games/thrones/spec';
import type { Measure } from '../../../../src-main/games/thrones/lab/census';
import type { Measurement } from '../../../../src-main/games/thrones/lab/tally';
import { app, send } from '../../../state.svelte';
import type { Portrait } from '../../../../src-main/games/thrones/lab/portrait';
import type { Conjecture, LabWork } from '../../../../src-main/games/thrones/lab/work';
import type { InputOf, ResultOf } from '../../../../src-main/base/command';
import type { labCommands } from '../../../../src-main/games/thrones/lab/commands';
import { sendToThrones } from '../send';
import { Inquiry } from '../../../widgets/inquiry.svelte';

export type LabGuide = ResultOf<typeof labCommands.labGuide>;
export type LabInput<Name extends keyof typeof labCommands> = InputOf<(typeof labCommands)[Name]>;

interface LabState {
  /** 'census', 'measure', 'conjecture', or a statement's id. */
  page: string;
  vertices: number;
  rules: RuleSet;
  misere: boolean;
  measure: Measure;
  /** The bar of the census that the user chose. */
  bar?: number;
  /** The conjecture last sent to be checked. */
  submitted?: Conjecture;
  /** The measurement last sent to be counted, and the count that the user chose in its table. */
  measured?: Measurement;
  cell?: { row?: string; column?: string };
  /** Whether both take the open file of tournaments, instead of all the small ones. */
  usesFile: boolean;
}

export const lab: LabState = $state({
  page: 'census',
  vertices: 8,
  rules: 'kings',
  measure: 'grundy',
  misere: false,
  usesFile: false,
});

const NOTHING_TYPED: LabWork = {
  hypothesis: '',
  conclusion: '',
  by: '',
  against: '',
  condition: '',
  conjectures: [],
};

/** What is typed in the Lab belongs to the study. */
export const typed = (): LabWork => (app.panel.kind === 'lab' ? (app.panel.work as LabWork) : NOTHING_TYPED);

export const enter = (change: Partial<LabWork>, stroke?: string): Promise<void> =>
  send('enterInLab', { change, stroke });

export const guide = sendToThrones('labGuide', {});

export const census = new Inquiry((size: LabInput<'takeCensus'>) => sendToThrones('takeCensus', size));
export const tally = new Inquiry((input: LabInput<'measure'>) => sendToThrones('measure', input));
export const members = new Inquiry((count: LabInput<'listMembers'>) => sendToThrones('listMembers', count));
export const statementCheck = new Inquiry((input: LabInput<'checkStatement'>) =>
  sendToThrones('checkStatement', input),
);
export const conjectureCheck = new Inquiry((input: LabInput<'checkConjecture'>) =>
  sendToThrones('checkConjecture', input),
);

export async function tryConjecture({ hypothesis, conclusion }: Conjecture): Promise<void> {
  await enter({ hypothesis, conclusion });
  lab.submitted = { hypothesis, conclusion };
  lab.page = 'conjecture';
}

export async function tryMeasurement({ by, against, condition }: Measurement): Promise<void> {
  await enter({ by, against, condition });
  lab.measured = { by, against, condition };
  lab.cell = undefined;
  lab.page = 'measure';
}

/** The serial of the open file of tournaments, if the Lab is to use it. */
export const chosenFile = (): number | undefined => (lab.usesFile ? app.catalogue?.serial : undefined);

export function explore(
  title: string,
  { triangle, rules, misere }: Portrait,
  line: readonly string[] = [],
): void {
  void sendToThrones('openTournament', { title, triangle, rules, misere, line: [...line] });
}

export function exploreInFile(index: number): void {
  void send('browseTo', { index, settings: { rules: lab.rules, misere: String(lab.misere) } });
}
