import type { TreeNode } from '../../core/tree/node';
import type { ByMode } from '../../study/study';
import type { Mode, ModeContext, ModeKind } from '../modes/mode';

/** The modes of the game on show. Each is opened from its stored place and work when it is first needed. */
export class OpenModes {
  private readonly open = new Map<string, Mode>();
  /** Each open mode's work as the study last took it, in JSON. */
  private readonly taken = new Map<string, string | undefined>();

  constructor(
    public context: ModeContext,
    private stored: ByMode,
    private readonly workOf: (kind: ModeKind) => unknown,
  ) {}

  get places(): ByMode {
    const places = [...this.open].map(([name, { place }]) => [name, place]);
    return { ...this.stored, ...Object.fromEntries(places) };
  }

  get<Kind extends ModeKind>(kind: Kind): ReturnType<Kind['open']> {
    const { name } = kind;
    if (!this.open.has(name)) {
      const mode = kind.open(this.context, { place: this.stored[name], work: this.workOf(kind) });
      this.open.set(name, mode);
      this.taken.set(name, JSON.stringify(mode.work));
    }
    return this.open.get(name) as ReturnType<Kind['open']>;
  }

  /** A mode's work, if that has changed since it was last taken. */
  takeWork(name: string): { work: unknown } | undefined {
    const mode = this.open.get(name);
    const json = JSON.stringify(mode?.work);
    if (!mode || json === this.taken.get(name)) return undefined;
    this.taken.set(name, json);
    return { work: mode.work };
  }

  restart(name: string, place: unknown): void {
    this.stored = { ...this.stored, [name]: place };
    this.open.delete(name);
  }

  /** Goes on in a fuller solution of the same game. */
  rebase(root: TreeNode): void {
    this.context = { ...this.context, root };
    for (const [name, mode] of this.open) if (!mode.rebase?.(root)) this.restart(name, mode.place);
  }
}
