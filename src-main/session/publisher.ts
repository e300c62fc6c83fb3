import { changeBetween } from '../figures/tree/changes';
import type { Figure } from '../figures/tree/figure';
import type { Session } from './session';
import { snapshotOf, type Snapshot } from './snapshot';

/** Parts of the snapshot, each with its name. */
export type Parts = readonly (readonly [name: string, json: string])[];

/** Sends the window the parts of the snapshot that differ from what it has. Changes in one turn go as one. */
export class Publisher {
  private sent?: Map<string, { value: unknown; json: string }>;
  private due?: 'all' | 'progress';

  constructor(
    private readonly session: Session,
    private readonly send: (parts: Parts) => void,
  ) {}

  /** For a page that has just loaded, and knows nothing. */
  restart(): void {
    this.sent = new Map();
    this.request('all');
  }

  /** For a page that has died. */
  stop(): void {
    this.sent = undefined;
  }

  request(scope: 'all' | 'progress'): void {
    if (!this.due) setTimeout(() => this.flush());
    if (this.due !== 'all') this.due = scope;
  }

  flush(): void {
    const { sent, due, session } = this;
    this.due = undefined;
    // Between an edit and its solution nothing is sent, so the window never mixes two games.
    if (!sent || !due || !session.workspace.isCurrent) return;
    const parts: Partial<Snapshot> =
      due === 'all' || sent.size === 0 ? snapshotOf(session) : { progress: session.tasks.progress };
    const changed = Object.entries(parts).flatMap(([name, value]): Parts => {
      const before = sent.get(name);
      if (before && before.value === value) return [];
      const json = JSON.stringify(
        name === 'figure' ? changeBetween(before?.value as Figure | undefined, value as Figure) : value,
      );
      sent.set(name, { value, json });
      return json === before?.json ? [] : [[name, json]];
    });
    if (changed.length > 0) this.send(changed);
  }
}
