// A game with a size has a table for its Lab. Another may supply its own: the page, the commands behind it, and the
// shape of what is typed there.
import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { allKinds, kindOf, sizesOf, type GameKind, type GameSpec } from '../../../games/registry';
import type { Mode, ModeKind } from '../mode';
import { SizeLab, TablePlace, type LabWork } from './size-lab';

export interface LabPanel {
  readonly kind: 'lab';
  readonly supplier: string;
  readonly blurb: string;
  readonly work: object;
  /** Whether the open game has a table as well. */
  readonly hasOtherPage: boolean;
}

const suppliers = (): GameKind[] => allKinds().filter(({ lab }) => lab);

/** The open game's own Lab, or else one that the study holds work from. */
function supplierFor(spec: GameSpec, work: LabWork = {}): GameKind | undefined {
  return kindOf(spec).lab ? kindOf(spec) : suppliers().find(({ id }) => work[id]);
}

export class Lab implements Mode<TablePlace, LabWork> {
  constructor(
    private readonly supplier: GameKind,
    public work: LabWork | undefined,
    readonly place: TablePlace,
    private readonly hasOtherPage: boolean,
  ) {}

  panel(): LabPanel {
    const { id, lab } = this.supplier;
    return {
      kind: 'lab',
      supplier: id,
      blurb: lab?.blurb ?? '',
      work: this.checked({}),
      hasOtherPage: this.hasOtherPage,
    };
  }

  enter(change: object): void {
    this.work = { ...this.work, [this.supplier.id]: this.checked(change) };
  }

  private checked(change: object): object {
    const { id, lab } = this.supplier;
    return lab ? v.parse(lab.work, { ...this.work?.[id], ...change }) : {};
  }
}

const hasSize = (spec: GameSpec): boolean => Object.keys(sizesOf(spec)).length > 0;

export function sizeLabOf(lab: Lab | SizeLab): SizeLab {
  if (lab instanceof SizeLab) return lab;
  throw new InputError('This game has no size to make a table over.');
}

export const LAB: ModeKind<TablePlace, LabWork, Lab | SizeLab> = {
  name: 'lab',
  title: 'Lab',
  isPage: true,
  schemas: {
    place: TablePlace,
    work: v.object(
      Object.fromEntries(allKinds().flatMap(({ id, lab }) => (lab ? [[id, v.optional(lab.work)]] : []))),
    ),
  },
  appliesTo: ({ spec }, work) => hasSize(spec) || supplierFor(spec, work) !== undefined,
  open(context, { place = {}, work }) {
    const { spec } = context;
    const supplier = supplierFor(spec, work);
    return hasSize(spec) && (!supplier || place.isChosen)
      ? new SizeLab(context, place, work)
      : new Lab(supplier ?? kindOf(spec), work, place, hasSize(spec));
  },
  afterEdit: ({ place }) => ({ place: place && { ...place, point: undefined } }),
};
