import type { Line } from '../core/rules';
import { lineId } from '../core/tree/node';
import { MORE_MOVES } from '../core/tree/outline';
import { kindOf, type Edit, type GameSpec } from '../games/registry';
import {
  FIRST_STEP,
  FIRST_VIEW,
  isLessonsGame,
  type Content,
  type Note,
  type Places,
  type ProofPlace,
  type ViewPlace,
} from './study';

const MOST_STEPS = 500;
/** Every step holds a whole game, and a large one is millions of numbers. */
const MOST_CELLS = 40_000_000;

/** One state of a study, and all that undo needs to return to it. */
interface Revision {
  readonly content: Content;
  /** Where the user was when they last left it. */
  places?: Places;
  /** Whether the edit that made it changed the names of moves. */
  readonly renamesMoves?: boolean;
}

const restarted = ({ method, exercise }: ProofPlace): ProofPlace => ({ ...FIRST_STEP, method, exercise });

function withMovesRenamed(view: ViewPlace, renameMove: NonNullable<Edit['renameMove']>): ViewPlace {
  const line = (moves: Line): Line => moves.map(renameMove);
  return {
    ...view,
    focus: line(view.focus),
    selected: line(view.selected),
    folds: view.folds.map((fold) => ({ ...fold, line: line(fold.line) })),
    trails: view.trails.map(line),
  };
}

/** Puts another game on show. If the lesson has a use for the one that goes, its notes are kept for its return. */
function withGame(content: Content, game: GameSpec, notes: readonly Note[]): Content {
  if (!isLessonsGame(content)) return { ...content, game, notes };
  return {
    ...content,
    game,
    notes,
    otherNotes: new Map(content.otherNotes).set(content.game, content.notes),
  };
}

/** The content of a study, with undo and redo. Each move takes the user's places, and gives those to go to. */
export class History {
  private past: Revision[] = [];
  private current: Revision;
  private future: Revision[] = [];
  private lastGroup?: string;
  /** What could be redone before the last group began. */
  private forgotten: Revision[] = [];

  constructor(
    content: Content,
    /** As it stands on disk; absent for work that has been recovered. */
    public saved: Content | undefined,
  ) {
    this.current = { content };
  }

  get present(): Content {
    return this.current.content;
  }

  get isDirty(): boolean {
    return this.present !== this.saved;
  }

  /** Conjectures go along to a tournament that the Lab opens, so changes to them alone are not lost there. */
  get isDirtyBesideConjectures(): boolean {
    const parts = ['title', 'game', 'notes', 'otherNotes', 'lesson'] as const;
    return parts.some((part) => this.present[part] !== this.saved?.[part]);
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Edits in a row with the same `group`, such as keystrokes in one cell, undo as one. */
  record(content: Content, group?: string, renamesMoves = false): void {
    const most = Math.min(MOST_STEPS, MOST_CELLS / (kindOf(content.game).cells?.(content.game) ?? 1));
    if (group === undefined || group !== this.lastGroup || !this.isDirty) {
      this.past = [...this.past, this.current].slice(-most);
      this.forgotten = this.future;
    }
    this.current = { content, renamesMoves };
    this.future = [];
    this.lastGroup = group;
  }

  edit({ game, renameMove, select, rebase }: Edit, places: Places, group?: string): Places {
    const { notes } = this.present;
    const rebased = (line: Line, cut: Line): Line =>
      cut.every((move, ply) => line[ply] === move) ? line.slice(cut.length) : ['(before the start)', ...line];
    const follow = (line: Line): Line =>
      rebase ? rebased(line, rebase) : renameMove ? line.map(renameMove) : line;
    const moved =
      (rebase ?? renameMove) ? notes.map((note) => ({ ...note, line: follow(note.line) })) : notes;
    this.current.places = places;
    this.record(withGame(this.present, game, moved), group, (rebase ?? renameMove) !== undefined);
    if (rebase) return { view: { ...FIRST_VIEW, view: places.view.view }, proof: restarted(places.proof) };
    const view = renameMove ? withMovesRenamed(places.view, renameMove) : places.view;
    const opened = (line: Line): ViewPlace['folds'] => [
      ...view.folds.filter((fold) => lineId(fold.line) !== lineId(line)),
      { line, shown: MORE_MOVES },
    ];
    return {
      // What has just been edited must be on show, whether or not it is good play.
      view: select ? { ...view, view: 'all', selected: select, folds: opened(select) } : view,
      proof: restarted(places.proof),
    };
  }

  /** Turns to another of the lesson's games, which is no edit. Any other game is kept for undo. */
  visit(game: GameSpec, places: Places): void {
    const { present, isDirty } = this;
    if (present.game === game) return;
    const notes = present.otherNotes?.get(game) ?? [];
    if (isLessonsGame(present)) this.current = { content: withGame(present, game, notes) };
    else this.bring(game, notes, places);
    if (!isDirty) this.saved = this.present;
  }

  /** Puts an unrelated game in place of this one. */
  bring(game: GameSpec, notes: readonly Note[], places: Places): void {
    this.current.places = places;
    this.record(withGame(this.present, game, notes), undefined, true);
  }

  /** Takes back the edits of a group, if they are the latest, as though they had never been made. */
  abandon(group: string, places: Places): Places {
    if (group !== this.lastGroup) return places;
    const next = this.travel('undo', places);
    this.future = this.forgotten;
    return next;
  }

  travel(direction: 'undo' | 'redo', places: Places): Places {
    const [from, to] = direction === 'undo' ? [this.past, this.future] : [this.future, this.past];
    const [leaving, next] = [this.current, from.pop()];
    if (!next) return places;
    leaving.places = places;
    to.push(leaving);
    this.current = next;
    this.lastGroup = undefined;
    const { places: left = places } = next;
    // The tree stays as it is unfolded now, unless its moves go by other names in that game.
    const lines = (direction === 'undo' ? leaving : next).renamesMoves ? left.view : places.view;
    // Cases that were only read do not count as answered.
    const proof =
      next.places && left.proof.exercise === places.proof.exercise ? left.proof : restarted(places.proof);
    return {
      view: { ...lines, view: places.view.view, depth: places.view.depth },
      proof: { ...proof, method: places.proof.method },
    };
  }
}
