// What the session has answered about the table. The page and the panel both show it, and a verdict lasts while the
// user visits other modes.
import type { CommandResult } from '../../src-main/session/dispatch';
import type { SizePanel } from '../../src-main/session/modes/lab/size-lab';
import { app, send } from '../state.svelte';
import { Inquiry } from '../widgets/inquiry.svelte';

type Answer<Name extends 'drawTable' | 'describeCell' | 'layFormula' | 'provePattern'> = CommandResult<Name>;
export type Drawn = Exclude<Answer<'drawTable'>, { problem: string }>;
export type Cell = NonNullable<Drawn['cells'][number]>;

/** Names the table that an answer is about. */
export const tableKey = ({ axes }: SizePanel): string => JSON.stringify([app.head.revision, axes]);

export const drawing = new Inquiry(
  ({ width, height }: { table: string; width: number; height: number; look: unknown }) =>
    send('drawTable', { width, height }),
);
export const selection = new Inquiry<{ table: string; point: readonly number[] }, Answer<'describeCell'>>(
  () => send('describeCell'),
);
export const overlay = new Inquiry(({ losing }: { table: string; losing: string }) =>
  send('layFormula', { losing }),
);

export const shared: {
  /** The cells that the move under the pointer leads to. */
  pointed?: readonly number[];
  proof?: { revision: number; losing: string; answer?: Answer<'provePattern'> };
} = $state({});

/** An inquiry's answer, unless it is a refusal or is about another table. */
export function answerFor<Result extends object>(
  panel: SizePanel,
  { last }: { last?: { question: { table: string }; answer: Result } },
): Exclude<Result, { problem: string }> | undefined {
  const fits = last?.question.table === tableKey(panel) && !('problem' in last.answer);
  return fits ? (last.answer as Exclude<Result, { problem: string }>) : undefined;
}

/** A verdict is shown only beside the game and the text that it is about. */
export function proofFor({ formula }: SizePanel): typeof shared.proof {
  const { proof } = shared;
  return proof?.revision === app.head.revision && proof.losing === formula?.losing ? proof : undefined;
}

export const problemIn = (answer?: object): string | undefined =>
  answer && 'problem' in answer ? String(answer.problem) : undefined;

export const sizesText = ({ axes }: SizePanel, point: readonly number[]): string =>
  axes.map(({ name }, index) => `${name} = ${point[index]}`).join(', ');

/** The cells that the formula calls losing, and those that it is wrong about, smallest first. */
export function formulaOnTable(panel: SizePanel): { called: Cell[]; wrong: Cell[] } | undefined {
  const cells = answerFor(panel, drawing)?.cells;
  const indices = panel.formula?.losing.trim() ? answerFor(panel, overlay)?.cells : undefined;
  if (!cells || !indices) return undefined;
  const called = indices.flatMap((index) => cells[index] ?? []);
  const isCalled = cells.map(() => false);
  for (const index of indices) isCalled[index] = true;
  const total = ({ point }: Cell): number => point.reduce((sum, size) => sum + size);
  const wrong = cells.flatMap((cell, index) => (cell && cell.isLosing !== isCalled[index] ? cell : []));
  return { called, wrong: wrong.sort((a, b) => total(a) - total(b)) };
}
