// The Lab's state lives outside its components, so that it lasts while the user visits other modes.
import type { RuleSet } from '../../../../src-main/games/spec';
import type { Measure } from '../../../../src-main/games/thrones/lab/census';
import type { Portrait } from '../../../../src-main/games/thrones/lab/portrait';
import type { Conjecture } from '../../../../src-main/games/thrones/lab/trial';
import type { CommandInput, CommandResult } from '../../../../src-main/session/dispatch';
import { send } from '../../../state.svelte';
import { Inquiry } from './inquiry.svelte';

export type LabGuide = CommandResult<'labGuide'>;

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

export const guide = send('labGuide');

export const census = new Inquiry((size: CommandInput<'takeCensus'>) => send('takeCensus', size));
export const members = new Inquiry((bar: CommandInput<'listCensusBar'>) => send('listCensusBar', bar));
export const statementCheck = new Inquiry((input: CommandInput<'checkStatement'>) =>
  send('checkStatement', input),
);
export const conjectureCheck = new Inquiry((input: CommandInput<'checkConjecture'>) =>
  send('checkConjecture', input),
);

export function tryConjecture({ hypothesis, conclusion }: Conjecture): void {
  lab.draft = { hypothesis, conclusion };
  lab.submitted = { hypothesis, conclusion };
  lab.page = 'conjecture';
}

export function explore(title: string, { triangle, rules }: Portrait, line: readonly string[] = []): void {
  void send('openTournament', { title, triangle, rules, line: [...line] });
}
