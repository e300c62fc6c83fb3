import type { Content } from './study';

const MOST_STEPS = 500;
/** Every step of a large token game holds a whole matrix. */
const MOST_REWARDS = 40_000_000;

/** The content of a study, with undo and redo. */
export class History {
  private past: Content[] = [];
  private future: Content[] = [];
  private lastGroup?: string;
  /** What could be redone before the last group began. */
  private forgotten: Content[] = [];

  constructor(
    public present: Content,
    /** As it stands on disk; absent for work that has been recovered. */
    public saved: Content | undefined,
  ) {}

  get isDirty(): boolean {
    return this.present !== this.saved;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  get canRedo(): boolean {
    return this.future.length > 0;
  }

  /** Edits in a row with the same `group`, such as keystrokes in one cell, undo as one. */
  record(content: Content, group?: string): void {
    const { game } = content;
    const most = Math.min(
      MOST_STEPS,
      game.kind === 'token' ? MOST_REWARDS / game.rewards.scaled.length : Infinity,
    );
    if (group === undefined || group !== this.lastGroup || !this.isDirty) {
      this.past = [...this.past, this.present].slice(-most);
      this.forgotten = this.future;
    }
    this.present = content;
    this.future = [];
    this.lastGroup = group;
  }

  abandon(group: string): void {
    if (group !== this.lastGroup) return;
    this.undo();
    this.future = this.forgotten;
  }

  undo(): void {
    this.shift(this.past, this.future);
  }

  redo(): void {
    this.shift(this.future, this.past);
  }

  private shift(from: Content[], to: Content[]): void {
    const content = from.pop();
    if (!content) return;
    to.push(this.present);
    this.present = content;
    this.lastGroup = undefined;
  }
}
