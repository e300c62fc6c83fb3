import type { Line } from '../../core/rules';
import { followAsFar, type TreeNode } from '../../core/tree/node';
import type { Figure } from '../../figures/tree/figure';
import { unsolved, type Edit, type Solution } from '../../games/registry';
import { History } from '../../study/history';
import {
  FIRST_SEARCH,
  showingOf,
  type Content,
  type Places,
  type SearchPlace,
  type Showing,
  type Study,
} from '../../study/study';
import { Asking, type OpenQuestion, type QuestionPanel } from '../lessons/question';
import type { ExplorePanel } from '../modes/explore/panel';
import type { Mode } from '../modes/mode';
import { Match } from '../modes/play/match';
import type { PlayPanel } from '../modes/play/panel';
import { FIRST_SETTINGS } from '../modes/play/settings';
import type { TablePanel } from '../modes/prove/induction';
import type { ProofPanel } from '../modes/prove/panel';
import type { SearchPanel } from '../modes/search/panel';
import { Search } from '../modes/search/search';
import type { Notices } from '../notices';
import type { Tasks } from '../tasks';
import { Canvas } from './canvas';
import { Solver } from './solver';
import { Stage } from './stage';

export const MODES = ['explore', 'prove', 'play', 'search', 'lab'] as const;
export type ModeName = (typeof MODES)[number];

export type ModePanel = ExplorePanel | ProofPanel | TablePanel | PlayPanel | SearchPanel | QuestionPanel;

/** The open study: its content and history, its solution, and the mode that the user is in. */
export class Workspace {
  history: History;
  stage: Stage;
  mode: ModeName;
  /** What a lesson is asking. */
  question?: OpenQuestion;
  readonly canvas = new Canvas();
  /** Counts the games that have been on show, edits included. */
  revision = 0;
  /** Counts the studies that have been opened. */
  opened = 0;
  private knownMatch?: Match;
  private knownSearch?: Search;
  /** Where a search is to start, until it has. */
  private searchStart = FIRST_SEARCH;
  /** Where the next match is to start. */
  private matchStart: Line = [];
  private matchSettings = FIRST_SETTINGS;
  private readonly solver: Solver;
  /** Where the user will be in the game being solved, until its stage is up. */
  private awaited?: Places;

  constructor(
    study: Study,
    tasks: Tasks,
    private readonly notices: Notices,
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
    const { mode, ...shown } = this.shown;
    const { title, notes, otherNotes, lesson, conjectures } = this.content;
    return {
      title,
      notes,
      ...(lesson && { lesson, otherNotes }),
      ...(conjectures && { conjectures }),
      ...shown,
      mode: mode === 'prove' ? mode : 'explore',
    };
  }

  get shown(): Showing {
    const { mode, content, places } = this;
    const search = mode === 'search' ? (this.knownSearch?.place ?? this.searchStart) : undefined;
    return {
      game: content.game,
      mode: mode === 'lab' ? 'explore' : mode,
      ...places,
      ...(search && { search }),
    };
  }

  get isAsking(): boolean {
    return this.question !== undefined && this.mode === 'explore';
  }

  get active(): Mode<ModePanel> {
    const { explorer, proofs } = this.stage;
    if (this.question && this.isAsking) return new Asking(explorer.selected, this.question);
    if (this.mode === 'play') return this.match;
    if (this.mode === 'search') return this.search;
    return this.mode === 'prove' && !proofs.obstacle ? proofs.active : explorer;
  }

  get figure(): Figure {
    return this.canvas.figureOf(this.active, this.stage.explorer.display, this.revision);
  }

  get match(): Match {
    return this.knownMatch ?? this.startMatch(followAsFar(this.stage.root, this.matchStart));
  }

  get search(): Search {
    // While another game is awaited, the stage is still the old one's, and says nothing of where to start.
    if (!this.isCurrent) return new Search(this.stage.root, FIRST_SEARCH);
    return (this.knownSearch ??= new Search(this.stage.root, this.searchStart));
  }

  private get places(): Places {
    return this.awaited ?? this.stage.places;
  }

  async whenCurrent(): Promise<void> {
    while (!this.isCurrent) await this.solver.settled;
  }

  /** `saved` is the study less whatever is on no disk. */
  open(study: Study, saved: Content | undefined): void {
    this.history = new History(study, saved);
    this.mode = showingOf(study).mode;
    this.restartSearch(study.search ?? FIRST_SEARCH);
    this.opened++;
    this.solveNew({ view: study.view, proof: study.proof });
  }

  /** Shows a step of the lesson. */
  visit({ game, mode, view, proof, search = FIRST_SEARCH }: Showing): void {
    this.history.visit(game, this.places);
    this.mode = mode;
    this.restartSearch(search);
    this.opened++;
    this.solveNew({ view, proof });
    if (mode === 'play') this.matchStart = view.selected;
  }

  /** Shows another game within this study, for its lesson. */
  bring(study: Study): void {
    this.history.bring(study.game, study.notes, this.places);
    this.visit(showingOf(study));
  }

  /** Changes anything but the game. */
  annotate(change: Partial<Omit<Content, 'game'>>, group?: string): void {
    this.history.record({ ...this.content, ...change }, group);
  }

  edit(edit: Edit, group?: string): void {
    this.changeGame((history, places) => history.edit(edit, places, group));
  }

  travel(direction: 'undo' | 'redo'): void {
    this.changeGame((history, places) => history.travel(direction, places));
  }

  abandon(group: string): void {
    this.changeGame((history, places) => history.abandon(group, places));
  }

  solveAgain(): void {
    this.solve(this.places);
  }

  /** In a game that is too large to solve whole, the moves from the selected node are solved when they are needed. */
  solveSelection(): void {
    const { solution, solved } = this.stage;
    if (!this.isCurrent || solution.status !== 'done' || !solved.analysis.canExtend) return;
    const selected =
      this.mode === 'explore'
        ? this.stage.explorer.selected
        : this.mode === 'play'
          ? this.match.selected
          : undefined;
    if (selected?.moves.some((move) => !selected.child(move).value.payoffs))
      this.solve(this.places, { solution, line: selected.line });
  }

  startMatch(from: TreeNode, seed = Date.now()): Match {
    this.endMatch();
    return (this.knownMatch = new Match(from, this.matchSettings, seed));
  }

  restartSearch(place: SearchPlace): void {
    this.searchStart = place;
    this.knownSearch = undefined;
  }

  private endMatch(): void {
    this.matchSettings = this.knownMatch?.settings ?? this.matchSettings;
    this.knownMatch = undefined;
  }

  private changeGame(change: (history: History, places: Places) => Places): void {
    const before = this.content.game;
    const places = change(this.history, this.places);
    if (this.content.game === before) return;
    this.question = undefined;
    const { entries, ...search } = this.knownSearch?.place ?? this.searchStart;
    this.restartSearch({ ...search, step: 0, entries: entries && {} });
    this.solveNew(places);
  }

  private solveNew(places: Places): void {
    this.endMatch();
    this.matchStart = [];
    this.solve(places);
  }

  private solve({ view, proof }: Places, more?: { solution: Solution; line: Line }): void {
    if (!more) this.revision++;
    this.awaited = { view, proof };
    this.solver.start(
      this.content.game,
      (solution, failure) => {
        this.stage = this.stageFor(solution, this.places);
        this.awaited = undefined;
        this.knownMatch?.rebase(this.stage.root);
        if (this.knownSearch?.rebase(this.stage.root) === false) this.restartSearch(this.knownSearch.place);
        if (failure) this.notices.showFailure(failure);
        this.solveSelection();
        this.notices.onChange();
      },
      more,
    );
  }

  private stageFor(solution: Solution, places: Places): Stage {
    return new Stage(
      solution,
      places,
      () => this.content.notes,
      () => this.canvas.room,
    );
  }
}
