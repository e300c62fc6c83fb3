// Every pure Nash equilibrium, and for each that is not subgame perfect, a deviation that shows it.
//
// A profile of the reduced form leaves moves open. It counts as subgame perfect if some way of filling them in is.
import type { Work } from '../../base/work';
import { removals, type Removal } from './dominance';
import type { Choices, ExtensiveForm } from './extensive-form';
import { Perfection, type Deviation } from './perfection';
import { cellsOf, StrategicForm, type Cells, type Profile } from './strategic-form';

/** A deviation, with the index of its subgame's first node. */
export type Flaw = Omit<Deviation, 'subgame'> & { readonly subgame: number };

export interface Equilibrium {
  readonly profile: Profile;
  /** With any open moves filled in. */
  readonly choices: Choices;
  /** Absent if it is subgame perfect. */
  readonly flaw?: Flaw;
}

/** Plain data, so that another thread can find it. */
export interface Findings {
  readonly cells: Cells;
  /** The subgame-perfect ones first. */
  readonly equilibria: readonly Equilibrium[];
  readonly removals: readonly Removal[];
}

/** Open moves that answer one another can be improved for ever. */
const MOST_IMPROVEMENTS = 40;

/** A deviation from a move that was only filled in would explain nothing, so such moves are improved first. */
function withFlaw(table: StrategicForm, perfection: Perfection, profile: Profile): Equilibrium {
  const open = new Set(table.openSets(profile).map(({ index }) => index));
  let choices = table.choicesOf(profile);
  for (let tries = 0; ; tries++) {
    const deviation = perfection.deviationFrom(choices);
    if (!deviation) return { profile, choices };
    const isOpen = deviation.choices.every((move, set) => move === choices[set] || open.has(set));
    if (!isOpen || tries === MOST_IMPROVEMENTS)
      return { profile, choices, flaw: { ...deviation, subgame: deviation.subgame.index } };
    choices = deviation.choices;
  }
}

export function findEquilibria(form: ExtensiveForm, isReduced: boolean, work: Work): Findings {
  const whole = new StrategicForm(form, cellsOf(form, false, work));
  const table = isReduced ? new StrategicForm(form, cellsOf(form, true, work)) : whole;
  const perfection = new Perfection(form);
  const found = new Map<number, Equilibrium>();
  const nash = whole.profiles.filter((profile) => whole.isNash(profile));
  for (const [place, each] of nash.entries()) {
    work.report(place / nash.length, 'Trying the subgames');
    const choices = whole.choicesOf(each);
    const profile = table.profileOf(choices);
    const index = table.indexOf(profile);
    const known = found.get(index);
    if (known && !known.flaw) continue;
    if (perfection.isPerfect(choices)) found.set(index, { profile, choices });
    else if (!known) found.set(index, withFlaw(table, perfection, profile));
  }
  const all = [...found.values()];
  return {
    cells: table.cells,
    equilibria: [...all.filter(({ flaw }) => !flaw), ...all.filter(({ flaw }) => flaw)],
    removals: removals(table, work),
  };
}
