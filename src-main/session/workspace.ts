import type { Line, Move } from '../games/game';
import { unsolved, type Solution } from '../games/registry';
import type { GameSpec } from '../games/spec';
import type { TreeNode } from '../strategy/tree';
import { History } from '../study/history';
import { FIRST_STEP, type Content, type ProofPlace, type Study, type ViewPlace } from '../study/study';
import type { Edit } from '../study/tournament-edits';
import type { Explorer } from './modes/explorer';
import { FIRST_SETTINGS, Match } from './modes/match';
import type { Prover } from './modes/prover';
import type { TableProver } from './modes/table-prover';
import { Solver } from './solver';
import { Stage } from './stage';
import type { Tasks } from './tasks';

export const MODES = ['explore', 'prove', 'play', 'lab'] as const;
export type ModeName = (typeof MODES)[number];

interface Places {
  readonly view: ViewPlace;
  readonly proof: ProofPlace;
}

interface Listener {
  onChange(): void;
  onFailure(error: Error): void;
}

function respelt(view: ViewPlace, respell: (move: Move) => Move): ViewPlace {
  const line = (moves: Line): Line => moves.map(respell);
  // The old spellings stay too, so that the tree is still unfolded after an undo.
  return {
    ...view,
    focus: line(view.focus),
    selected: line(view.selected),
    folds: [...view.folds, ...view.folds.map((fold) => ({ ...fold, line: line(fold.line) }))],
    trails: [...view.trails, ...view.trails.map(line)],
  };
}

/** The open study: its content and history, its solution, and the mode that the user is in. */
export class Workspace {
  history: History;
  stage: Stage;
  mode: ModeName;
  /** Counts the games that have been on show, edits included. */
  revision = 0;
  /** Counts the studies that have been opened. */
  opened = 0;
  private match?: Match;
  private matchSettings = FIRST_SETTINGS;
  private readonly solver: Solver;
  /** Where the user will be in the game being solved, until its stage is up. */
  private awaited?: Places;

  constructor(
    study: Study,
    tasks: Tasks,
    private readonly listener: Listener,
  ) {
    this.solver = new Solver(tasks);
    this.history = new History(study, study);
    this.mode = study.mode;
    this.stage = this.stageFor(unsolved(study.game), study);
    this.solve(study);
  }

  get content(): Content {
    return this.history.present;
  }

  /** False for the moment between a change of game and its first solution. */
  get isCurrent(): boolean {
    return this.awaited === undefined;
  }

  get study(): Study {
    const { title, game, notes } = this.content;
    return { title, game, notes, mode: this.mode === 'prove' ? 'prove' : 'explore', ...this.places };
  }

  get active(): Explorer | Prover | TableProver | Match {
    if (this.mode === 'play') return this.currentMatch;
    return this.mode === 'prove' && !this.stage.proofObstacle ? this.stage.prover : this.stage.explorer;
  }

  get currentMatch(): Match {
    return this.match ?? this.startMatch(this.stage.root);
  }

  private get places(): Places {
    return this.awaited ?? { view: this.stage.explorer.place, proof: this.stage.proofPlace };
  }

  async whenCurrent(): Promise<void> {
    while (!this.isCurrent) await this.solver.settled;
  }

  open(study: Study, isSaved = true): void {
    this.history = new History(study, isSaved ? study : undefined);
    this.mode = study.mode;
    this.opened++;
    this.solve({ view: study.view, proof: study.proof });
  }

  /** Changes the title or the notes. */
  annotate(change: Partial<Omit<Content, 'game'>>, group?: string): void {
    this.history.record({ ...this.content, ...change }, group);
  }

  edit({ game, respell }: Edit, group?: string): void {
    const { title, notes } = this.content;
    const moved = respell ? notes.map((note) => ({ ...note, line: note.line.map(respell) })) : notes;
    this.history.record({ title, game, notes: moved }, group);
    this.solveEdited(respell);
  }

  travel(direction: 'undo' | 'redo'): void {
    const before: GameSpec = this.content.game;
    this.history[direction]();
    if (this.content.game !== before) this.solveEdited();
  }

  solveAgain(): void {
    this.solve(this.places);
  }

  startMatch(from: TreeNode, seed = Date.now()): Match {
    this.endMatch();
    return (this.match = new Match(from, this.matchSettings, seed));
  }

  private endMatch(): void {
    this.matchSettings = this.match?.settings ?? this.matchSettings;
    this.match = undefined;
  }

  private solveEdited(respell?: (move: Move) => Move): void {
    const { view, proof } = this.places;
    this.solve({
      view: respell ? respelt(view, respell) : view,
      proof: { ...FIRST_STEP, method: proof.method, exercise: proof.exercise },
    });
  }

  private solve({ view, proof }: Places): void {
    this.revision++;
    this.awaited = { view, proof };
    this.endMatch();
    this.solver.start(this.content.game, (solution, failure) => {
      this.stage = this.stageFor(solution, this.places);
      this.awaited = undefined;
      this.match?.rebase(this.stage.root);
      if (failure) this.listener.onFailure(failure);
      this.listener.onChange();
    });
  }

  private stageFor(solution: Solution, { view, proof }: Places): Stage {
    return new Stage(solution, view, proof, () => this.content.notes);
  }
}
