// What has been found about a game's equilibria, read by name and put into sentences.
import { capitalised, counted, grouped, listed } from '../../base/words';
import type { Wording } from '../game';
import { moveWords, placeOf, shownNumber } from '../words';
import { strictSteps, type Removal } from './dominance';
import { lineTo, type Choices, type ExtensiveForm, type InformationSet } from './extensive-form';
import type { Equilibrium, Findings, Flaw } from './find';
import { StrategicForm, type Profile } from './strategic-form';
import { PLAYERS } from '../rules';

export type Stability = 'perfect' | 'nash' | 'none';

export const ONLY_PURE = 'Only equilibria in pure strategies are listed. Gambit can find the mixed ones.';

/** In a reduced strategy. */
const OPEN_MOVE = '*';
const MOST_PLACES = 12;

export class Report {
  readonly table: StrategicForm;
  readonly players: readonly string[];
  readonly perfectCount: number;
  private readonly byCell: ReadonlyMap<number, Equilibrium>;

  constructor(
    readonly form: ExtensiveForm,
    readonly wording: Wording<unknown>,
    readonly findings: Findings,
  ) {
    const { cells, equilibria } = findings;
    this.table = new StrategicForm(form, cells);
    this.players = form.setsOf.map((_, player) => wording.player(PLAYERS[player]));
    this.perfectCount = equilibria.filter(({ flaw }) => !flaw).length;
    this.byCell = new Map(equilibria.map((each) => [this.table.indexOf(each.profile), each]));
  }

  stabilityOf(profile: Profile): Stability {
    const equilibrium = this.equilibriumAt(profile);
    if (!equilibrium) return 'none';
    return equilibrium.flaw ? 'nash' : 'perfect';
  }

  /** The moves of a profile, and who would deviate from them, if anyone. */
  caseOf(profile: Profile): { choices: Choices; flaw?: Flaw } {
    const { table } = this;
    const equilibrium = this.equilibriumAt(profile);
    if (equilibrium) return equilibrium;
    const player = profile.findIndex((_, each) => !table.isBestReply(profile, each));
    const better = table.withBestReply(profile, player);
    const flaw = {
      subgame: 0,
      player,
      choices: table.choicesOf(better),
      gets: table.payoffsOf(profile)[player],
      couldGet: table.payoffsOf(better)[player],
    };
    return { choices: table.choicesOf(profile), flaw };
  }

  /** A move for each of the player's sets, or none where it is left open. */
  movesOf(player: number, strategy: number): (string | undefined)[] {
    const sets = this.form.setsOf[player];
    return this.findings.cells.strategies[player][strategy].map((move, place) =>
      move === undefined ? undefined : sets[place].moves[move],
    );
  }

  /** "go/park" */
  strategyName(player: number, strategy: number): string {
    const moves = this.movesOf(player, strategy);
    const labels = moves.map((move) => (move === undefined ? OPEN_MOVE : this.wording.moveLabel(move)));
    return labels.join('/') || 'no move';
  }

  /** "(go/park, pool)" */
  profileName(profile: Profile): string {
    return `(${profile.map((strategy, player) => this.strategyName(player, strategy)).join(', ')})`;
  }

  /** Where a player's moves are made, in the order in which a strategy names them. */
  placesOf(player: number): string[] {
    return this.form.setsOf[player].map(({ nodes }) => {
      const places = nodes.slice(0, 2).map((node) => placeOf(lineTo(node)));
      return (
        places.join(' or ') + (nodes.length > 2 ? ` or at ${counted(nodes.length - 2, 'other node')}` : '')
      );
    });
  }

  /** How to read the strategies that have more than one move. */
  get key(): string[] {
    const { setsOf } = this.form;
    const orders = this.players.flatMap((name, player) => {
      if (setsOf[player].length < 2) return [];
      const places = this.placesOf(player);
      const shown = places.length > MOST_PLACES ? [...places.slice(0, MOST_PLACES), '…'] : places;
      return `${name}’s moves, in order: ${shown.join(' / ')}.`;
    });
    const hasOpen = this.findings.cells.strategies.some((all) =>
      all.some((each) => each.includes(undefined)),
    );
    return hasOpen
      ? [...orders, `${OPEN_MOVE} stands where the strategy’s own moves keep play away.`]
      : orders;
  }

  get summary(): string {
    const { length } = this.findings.equilibria;
    if (length === 0) return 'There is no Nash equilibrium in pure strategies.';
    const all = `${counted(length, 'Nash equilibrium', 'Nash equilibria')} in pure strategies`;
    if (length === 1) return `There is ${all}, and it is ${this.perfectCount ? '' : 'not '}subgame perfect.`;
    if (this.perfectCount === length)
      return `There are ${all}, and ${length === 2 ? 'both' : 'all'} are subgame perfect.`;
    const some = this.perfectCount === 0 ? 'none' : grouped(this.perfectCount);
    return `There are ${all}, of which ${some} ${this.perfectCount > 1 ? 'are' : 'is'} subgame perfect.`;
  }

  /** Whether a profile is an equilibrium, and if it fails, who would deviate and where. */
  verdictOn(profile: Profile): string {
    const name = this.profileName(profile);
    const { choices, flaw } = this.caseOf(profile);
    const filled = this.table.openSets(profile).length > 0 && this.filledName(choices);
    if (!flaw) return `${name} is subgame perfect${filled ? `, when it is filled in as ${filled}` : ''}.`;
    if (!this.equilibriumAt(profile)) {
      const { player } = flaw;
      const better = this.strategyName(player, this.table.profileOf(flaw.choices)[player]);
      return `${name} is not a Nash equilibrium: ${this.gain(flaw, [better], [this.strategyName(player, profile[player])])}.`;
    }
    const changed = this.changedSets(choices, flaw);
    const movesIn = (made: Choices): string[] => changed.map((set) => this.moveAt(set, made));
    const where = `in the subgame ${placeOf(lineTo(this.form.nodes[flaw.subgame]))}`;
    const reason = `${where}, ${this.gain(flaw, movesIn(flaw.choices), movesIn(choices))}`;
    const fails = `${name} is a Nash equilibrium, but is not subgame perfect`;
    return filled ? `${fails}, however it is filled in. With ${filled}, ${reason}.` : `${fails}: ${reason}.`;
  }

  /** The sets at which a deviation makes a difference. */
  changedSets(choices: Choices, flaw: Flaw): InformationSet[] {
    const reached = this.form.reached(this.form.nodes[flaw.subgame], flaw.choices);
    const sets = new Set(reached.flatMap(({ set }) => set ?? []));
    return [...sets].filter(({ index }) => flaw.choices[index] !== choices[index]);
  }

  removalText({ player, strategy, dominatedBy, isStrict }: Removal): string {
    const worse = moveWords(this.strategyName(player, strategy));
    const better = moveWords(this.strategyName(player, dominatedBy));
    const how = isStrict ? 'always pays more' : 'never pays less and sometimes pays more';
    const against = this.players.length > 1 ? `, which ${how} against the strategies that are left` : '';
    return `For ${this.players[player]}, ${worse} is ${isStrict ? 'strictly' : 'weakly'} dominated by ${better}${against}.`;
  }

  /** What can be struck out after so many steps. */
  dominanceAfter(steps: number): string {
    const { removals } = this.findings;
    const strict = strictSteps(removals);
    const caution = 'striking out weakly dominated strategies can lose equilibria, and its order matters.';
    if (steps < strict) return 'No equilibrium uses a strictly dominated strategy.';
    if (steps === removals.length) {
      const none = `No strategy${steps > 0 ? ' that is left' : ''} is dominated by another pure strategy.`;
      return steps > strict ? `${none} ${capitalised(caution)}` : none;
    }
    if (steps > strict) return capitalised(caution);
    return `No strategy${steps > 0 ? ' that is left' : ''} is strictly dominated by another pure strategy. Going on by ${caution}`;
  }

  private equilibriumAt(profile: Profile): Equilibrium | undefined {
    return this.byCell.get(this.table.indexOf(profile));
  }

  private moveAt({ moves, index }: InformationSet, choices: Choices): string {
    return this.wording.moveLabel(moves[choices[index]]);
  }

  private filledName(choices: Choices): string {
    const names = this.form.setsOf.map((sets) => sets.map((set) => this.moveAt(set, choices)).join('/'));
    return `(${names.map((name) => name || 'no move').join(', ')})`;
  }

  private gain({ player, gets, couldGet }: Flaw, better: readonly string[], kept: readonly string[]): string {
    const by = (moves: readonly string[]): string => listed(moves.map(moveWords));
    return `${this.players[player]} gets ${shownNumber(couldGet)} by ${by(better)}, and only ${shownNumber(gets)} by ${by(kept)}`;
  }
}
