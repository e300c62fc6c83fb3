// Marks a learner's list of strategies, and of equilibria. A mark explains what is wrong in the answer, and never
// supplies what is missing from it.
import { quote } from '../../formats/text';
import type { Report, Stability } from './report';
import type { Profile } from './strategic-form';

export interface Marked {
  readonly isRight: boolean;
  readonly text: string;
  /** The cell that the text is about. */
  readonly profile?: Profile;
}

/** By the name of a profile, so that an answer outlasts a change of payoffs. */
export type Claims = Readonly<Partial<Record<string, Stability>>>;

const SEPARATORS = /[\s,/()[\]{}"“”]+/g;

/** Ways to read what was typed, the strictest first. The last takes "LR" for "l/r". */
const READINGS = [
  (text: string): string => text.normalize('NFKC').replace(SEPARATORS, ' ').trim(),
  (text: string): string => text.normalize('NFKC').replace(SEPARATORS, '').replaceAll('’', "'").toLowerCase(),
];

function faultInList(report: Report, player: number, typed: string): string | undefined {
  const name = report.players[player];
  const { length: decisions } = report.form.setsOf[player];
  const all = report.findings.cells.strategies[player].map((_, each) => report.strategyName(player, each));
  const strategyIn = (entry: string): number | undefined =>
    READINGS.map((read) => all.findIndex((each) => read(each) === read(entry))).find((place) => place >= 0);
  const entries = typed
    .split('\n')
    .flatMap((line) => (strategyIn(line) === undefined ? line.split(decisions === 1 ? /[;,]/ : ';') : line))
    .map((entry) => entry.trim())
    .filter(Boolean);
  if (entries.length === 0) return `${name}’s strategies are still to be listed.`;

  const seen = new Set<number>();
  for (const entry of entries) {
    const strategy = strategyIn(entry);
    const rule =
      decisions === 1
        ? `${name} has one decision to make, so a strategy is one of the moves there`
        : `A strategy names a move for each of ${name}’s ${decisions} decisions, in order, even one that is never reached`;
    if (strategy === undefined) return `${quote(entry)} is not a strategy of ${name}. ${rule}.`;
    if (seen.has(strategy)) return `${quote(entry)} is listed twice for ${name}.`;
    seen.add(strategy);
  }
  return seen.size < all.length ? `Those are strategies of ${name}, but there are more.` : undefined;
}

/** `typed` has a text for each player, with a strategy on each line. */
export function markStrategies(report: Report, typed: readonly string[]): Marked {
  for (const [player, sets] of report.form.setsOf.entries()) {
    const fault = sets.length > 0 && faultInList(report, player, typed[player] ?? '');
    if (fault) return { isRight: false, text: fault };
  }
  return { isRight: true, text: 'Right: those are all the strategies. Now find the equilibria.' };
}

export function markEquilibria(report: Report, claims: Claims): Marked {
  const cells = report.table.profiles.map((profile) => ({
    profile,
    claimed: claims[report.profileName(profile)] ?? 'none',
    truth: report.stabilityOf(profile),
  }));
  const wrong = cells.filter(({ claimed, truth }) => claimed !== truth);
  if (wrong.length === 0) return { isRight: true, text: `Right. ${report.summary}` };

  const overrated = wrong.find(({ claimed, truth }) => claimed === 'perfect' || truth === 'none');
  if (overrated)
    return { isRight: false, text: report.verdictOn(overrated.profile), profile: overrated.profile };
  const text = wrong.some(({ claimed }) => claimed === 'none')
    ? 'A Nash equilibrium is still unmarked. Look for a cell in which every strategy is a best reply to the others.'
    : 'Those are the Nash equilibria, but more of them are subgame perfect. Try each in every subgame.';
  return { isRight: false, text };
}
