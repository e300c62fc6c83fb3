// Every player's pure strategies, the payoffs of each profile, and the best replies.
import { OutOfReachError } from '../../base/errors';
import { compare, type Exact } from '../../base/exact';
import { grouped } from '../../base/words';
import type { Work } from '../../base/work';
import type { Choices, ExtensiveForm, FormNode, InformationSet } from './extensive-form';

export const MOST_PROFILES = 100_000;

/** The place of a move for each of its player's sets. A reduced strategy has none for a set that it rules out itself. */
export type Strategy = readonly (number | undefined)[];

/** The place of a strategy for each player. */
export type Profile = readonly number[];

/** Every way to take one number below each count, with the last changing fastest. */
export function combinations(counts: readonly number[]): number[][] {
  return counts.reduce<number[][]>(
    (partial, count) =>
      partial.flatMap((chosen) => Array.from({ length: count }, (_, next) => [...chosen, next])),
    [[]],
  );
}

/** The sets that play can reach while one player keeps to a strategy. */
function reachable(
  form: ExtensiveForm,
  sets: readonly InformationSet[],
  strategy: Strategy,
): Set<InformationSet> {
  const chosen = new Map(sets.map((set, place) => [set, strategy[place] ?? 0]));
  const reached = new Set<InformationSet>();
  const waiting: FormNode[] = [form.root];
  for (const { set, children } of waiting) {
    const move = set && chosen.get(set);
    if (set) reached.add(set);
    for (const child of move === undefined ? children : [children[move]]) waiting.push(child);
  }
  return reached;
}

function reduced(form: ExtensiveForm, sets: readonly InformationSet[], strategy: Strategy): Strategy {
  const reached = reachable(form, sets, strategy);
  return strategy.map((move, place) => (reached.has(sets[place]) ? move : undefined));
}

export class StrategicForm {
  /** For each player. */
  readonly sets: readonly (readonly InformationSet[])[];
  readonly strategies: readonly (readonly Strategy[])[];
  readonly profiles: readonly Profile[];
  private readonly payoffs: readonly (readonly Exact[])[];
  /** For each player and profile: a best reply to the others' strategies there. */
  private readonly bestReplies: readonly Int32Array[];

  /** The reduced form has one strategy for all those that differ only at sets that they keep play away from. */
  constructor(
    readonly form: ExtensiveForm,
    readonly isReduced: boolean,
    work: Work,
  ) {
    const count = form.sets.reduce((product, { moves }) => product * BigInt(moves.length), 1n);
    if (count > MOST_PROFILES) {
      const size = count < 10n ** 15n ? grouped(count) : `over 10^${String(count).length - 1}`;
      throw new OutOfReachError(
        `This game has ${size} profiles of pure strategies, and the limit is ${grouped(MOST_PROFILES)}.`,
      );
    }
    this.sets = Array.from({ length: form.players }, (_, player) =>
      form.sets.filter((set) => set.player === player),
    );
    this.strategies = this.sets.map((sets) => {
      const all = combinations(sets.map(({ moves }) => moves.length));
      if (!isReduced) return all;
      const classes = all.map((strategy) => reduced(form, sets, strategy));
      return [...new Map(classes.map((strategy) => [strategy.join(), strategy])).values()];
    });
    this.profiles = combinations(this.strategies.map(({ length }) => length));
    this.payoffs = this.profiles.map((profile, index) => {
      if (index % 256 === 0) work.report(index / this.profiles.length, 'Working out the strategic form');
      return form.payoffsFrom(form.root, this.choicesOf(profile));
    });
    this.bestReplies = this.strategies.map((_, player) => this.bestRepliesOf(player));
  }

  payoffsOf(profile: Profile): readonly Exact[] {
    return this.payoffs[this.indexOf(profile)];
  }

  /** The profile in which a player has switched to the first of their best replies. */
  withBestReply(profile: Profile, player: number): Profile {
    return profile.with(player, this.bestReplies[player][this.indexOf(profile)]);
  }

  isBestReply(profile: Profile, player: number): boolean {
    return (
      compare(
        this.payoffsOf(profile)[player],
        this.payoffsOf(this.withBestReply(profile, player))[player],
      ) === 0
    );
  }

  isNash(profile: Profile): boolean {
    return profile.every((_, player) => this.isBestReply(profile, player));
  }

  /** A set that a reduced strategy leaves open gets its first move. */
  choicesOf(profile: Profile): Choices {
    const choices = this.form.sets.map(() => 0);
    for (const [player, sets] of this.sets.entries())
      for (const [place, { index }] of sets.entries())
        choices[index] = this.strategies[player][profile[player]][place] ?? 0;
    return choices;
  }

  /** The profile that makes these choices. */
  profileOf(choices: Choices): Profile {
    const agrees = (strategy: Strategy, player: number): boolean =>
      strategy.every((move, place) => move === undefined || move === choices[this.sets[player][place].index]);
    return this.strategies.map((all, player) => all.findIndex((strategy) => agrees(strategy, player)));
  }

  private indexOf(profile: Profile): number {
    return profile.reduce((index, strategy, player) => index * this.strategies[player].length + strategy, 0);
  }

  private bestRepliesOf(player: number): Int32Array {
    const best = new Int32Array(this.profiles.length);
    for (const profile of this.profiles.filter((each) => each[player] === 0)) {
      const rivals = this.strategies[player].map((_, strategy) =>
        this.indexOf(profile.with(player, strategy)),
      );
      const gets = (strategy: number): Exact => this.payoffs[rivals[strategy]][player];
      const first = rivals.reduce(
        (top, _, strategy) => (compare(gets(strategy), gets(top)) > 0 ? strategy : top),
        0,
      );
      for (const index of rivals) best[index] = first;
    }
    return best;
  }
}
