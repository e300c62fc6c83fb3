// A game supplies its Lab: the page, the commands behind it, and the shape of what is typed there.
import * as v from 'valibot';
import { allKinds, kindOf, type GameKind, type GameSpec } from '../../../games/registry';
import type { Mode, ModeKind } from '../mode';

/** By the kind of game whose Lab it was typed in. */
type LabWork = Readonly<Partial<Record<string, object>>>;

export interface LabPanel {
  readonly kind: 'lab';
  readonly supplier: string;
  readonly blurb: string;
  readonly work: object;
}

const suppliers = (): GameKind[] => allKinds().filter(({ lab }) => lab);

/** The open game's own Lab, or else one that the study holds work from. */
function supplierFor(spec: GameSpec, work: LabWork = {}): GameKind | undefined {
  return kindOf(spec).lab ? kindOf(spec) : suppliers().find(({ id }) => work[id]);
}

export class Lab implements Mode<undefined, LabWork> {
  constructor(
    private readonly supplier: GameKind,
    public work: LabWork | undefined,
  ) {}

  panel(): LabPanel {
    const { id, lab } = this.supplier;
    return { kind: 'lab', supplier: id, blurb: lab?.blurb ?? '', work: this.checked({}) };
  }

  enter(change: object): void {
    this.work = { ...this.work, [this.supplier.id]: this.checked(change) };
  }

  private checked(change: object): object {
    const { id, lab } = this.supplier;
    return lab ? v.parse(lab.work, { ...this.work?.[id], ...change }) : {};
  }
}

export const LAB: ModeKind<undefined, LabWork, Lab> = {
  name: 'lab',
  title: 'Lab',
  isPage: true,
  schemas: {
    work: v.object(
      Object.fromEntries(allKinds().flatMap(({ id, lab }) => (lab ? [[id, v.optional(lab.work)]] : []))),
    ),
  },
  appliesTo: ({ spec }, work) => supplierFor(spec, work) !== undefined,
  open: ({ spec }, { work }) => new Lab(supplierFor(spec, work) ?? kindOf(spec), work),
};
