import type { Line, Move } from '../../core/game';
import { unsolved, type Solution } from '../../games/registry';
import type { GameSpec } from '../../games/spec';
import type { TreeNode } from '../../core/tree/node';
import { History } from '../../study/history';
import {
  FIRST_STEP,
  type Content,
  type Edit,
  type ProofPlace,
  type Study,
  type ViewPlace,
} from '../../study/study';
import type { Explorer } from '../modes/explore/explorer';
import { FIRST_SETTINGS, Match } from '../modes/play/match';
import type { Prover } from '../modes/prove/reader';
import type { TableProver } from '../modes/prove/induction';
import { Solver } from './solver';
import { Stage } from './stage';
import type { Tasks } from '../tasks';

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

const restarted = ({ method, exercise }: ProofPlace): ProofPlace => ({ ...FIRST_STEP, method, exercise });

function withMovesRenamed(view: ViewPlace, renameMove: (move: Move) => Move): ViewPlace {
  const line = (moves: Line): Line => moves.map(renameMove);
  return {
    ...view,
    focus: line(view.focus),
    selected: line(view.selected),
    folds: view.folds.map((fold) => ({ ...fold, line: line(fold.line) })),
    trails: view.trails.map(line),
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
  /** Where the user was in each game that an edit or an undo has left behind. */
  private readonly placesLeft = new WeakMap<GameSpec, Places>();
  /** The games made by an edit that changed the names of moves. */
  private readonly respelt = new WeakSet<GameSpec>();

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
    this.solveNew({ view: study.view, proof: study.proof });
  }

  /** Changes the title or the notes. */
  annotate(change: Partial<Omit<Content, 'game'>>, group?: string): void {
    this.history.record({ ...this.content, ...change }, group);
  }

  edit({ game, renameMove }: Edit, group?: string): void {
    const { title, notes, game: before } = this.content;
    const { view, proof } = this.places;
    const moved = renameMove ? notes.map((note) => ({ ...note, line: note.line.map(renameMove) })) : notes;
    this.history.record({ title, game, notes: moved }, group);
    this.placesLeft.set(before, { view, proof });
    if (renameMove) this.respelt.add(game);
    this.solveNew({ view: renameMove ? withMovesRenamed(view, renameMove) : view, proof: restarted(proof) });
  }

  travel(direction: 'undo' | 'redo'): void {
    this.moveInHistory(() => this.history[direction](), direction === 'undo');
  }

  /** Takes back the edits of a group, if they are the latest, as though they had never been made. */
  abandon(group: string): void {
    this.moveInHistory(() => this.history.abandon(group), true);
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

  private moveInHistory(move: () => void, isBack: boolean): void {
    const [before, places] = [this.content.game, this.places];
    move();
    const { game } = this.content;
    if (game === before) return;
    this.placesLeft.set(before, places);
    const left = this.placesLeft.get(game);
    // The tree stays as it is unfolded now, unless its moves go by other names in that game.
    const { view, depth } = places.view;
    const lines = left && this.respelt.has(isBack ? before : game) ? left.view : places.view;
    // Cases that were only read do not count as answered.
    const proof = left?.proof.exercise === places.proof.exercise ? left.proof : restarted(places.proof);
    this.solveNew({ view: { ...lines, view, depth }, proof: { ...proof, method: places.proof.method } });
  }

  private solveNew(places: Places): void {
    this.endMatch();
    this.solve(places);
  }

  private solve({ view, proof }: Places): void {
    this.revision++;
    this.awaited = { view, proof };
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
