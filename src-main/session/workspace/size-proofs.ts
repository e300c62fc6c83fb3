import { CancelledError } from '../../base/errors';
import { twinOf, type GameSpec, type SizeProof, type Strategy } from '../../games/registry';
import type { Tasks } from '../tasks';

/** What is known of the strategy that a study keeps. With none kept, there is neither a proof nor a fault. */
export interface SizeCheck {
  readonly proof?: SizeProof;
  /** Why it is no proof for the game on show. */
  readonly fault?: string;
  /** Set while it is being checked, and settles when that is over. */
  readonly pending?: Promise<void>;
}

/** A stored strategy may be forged, or be about rules that have since been edited. So it is checked when first wanted. */
export class SizeProofs {
  private last?: { spec: GameSpec; key: string; check: SizeCheck; controller: AbortController };

  constructor(
    private readonly tasks: Tasks,
    private readonly onChange: () => void,
  ) {}

  checkOf(spec: GameSpec, strategy: Strategy | undefined): SizeCheck {
    if (!strategy) return {};
    const key = JSON.stringify(strategy);
    if (this.last?.spec === spec && this.last.key === key) return this.last.check;
    this.forget();
    if (!twinOf(spec)) return {};

    const controller = new AbortController();
    const settle = (check: SizeCheck): void => {
      entry.check = check;
      this.onChange();
    };
    const pending = this.tasks
      .run('Checking the proof', 'checkStrategy', { spec, strategy }, { signal: controller.signal })
      .catch((error: Error) => (error instanceof CancelledError ? 'Its check was cancelled.' : error.message))
      .then((found) => settle(typeof found === 'string' ? { fault: found } : { proof: found }));
    const entry: NonNullable<typeof this.last> = { spec, key, controller, check: { pending } };
    this.last = entry;
    return entry.check;
  }

  forget(): void {
    this.last?.controller.abort();
    this.last = undefined;
  }
}
