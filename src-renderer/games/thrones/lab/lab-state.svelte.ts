// The Lab's state lives outside its components, so that it lasts while the user visits other modes.
import type { RuleSet } from '../../../../src-main/games/thrones/spec';
import type { Measure } from '../../../../src-main/games/thrones/lab/census';
import type { Portrait } from '../../../../src-main/games/thrones/lab/portrait';
import type { Conjecture } from '../../../../src-main/games/registry';
import type { InputOf, ResultOf } from '../../../../src-main/base/command';
import type { labCommands } from '../../../../src-main/games/thrones/lab/commands';
import { sendToThrones } from '../send';
import { Inquiry } from './inquiry.svelte';

export type LabGuide = ResultOf<typeof labCommands.labGuide>;
export type LabInput<Name extends keyof typeof labCommands> = InputOf<(typeof labCommands)[Name]>;

interface LabState {
  /** 'census', 'conjecture', or a statement's id. */
  page: string;
  vertices: number;
  rules: RuleSet;
  measure: Measure;
  /** The bar of the census that the user chose. */
  bar?: number;
  draft: { hypothesis: string; conclusion: string };
  /** The conjecture last sent to be checked. */
  submitted?: Conjecture;
  /** Whether it is checked on the open file of tournaments. */
  usesFile: boolean;
}

export const lab: LabState = $state({
  page: 'census',
  vertices: 8,
  rules: 'kings',
  measure: 'grundy',
  usesFile: false,
  draft: { hypothesis: '', conclusion: '' },
});

export const guide = sendToThrones('labGuide', {});

export const census = new Inquiry((size: LabInput<'takeCensus'>) => sendToThrones('takeCensus', size));
export const members = new Inquiry((bar: LabInput<'listCensusBar'>) => sendToThrones('listCensusBar', bar));
export const statementCheck = new Inquiry((input: LabInput<'checkStatement'>) =>
  sendToThrones('checkStatement', input),
);
export const conjectureCheck = new Inquiry((input: LabInput<'checkConjecture'>) =>
  sendToThrones('checkConjecture', input),
);

export function tryConjecture({ hypothesis, conclusion }: Conjecture): void {
  lab.draft = { hypothesis, conclusion };
  lab.submitted = { hypothesis, conclusion };
  lab.page = 'conjecture';
}

export function explore(title: string, { triangle, rules }: Portrait, line: readonly string[] = []): void {
  void sendToThrones('openTournament', { title, triangle, rules, line: [...line] });
}
