import { needsWholeTree } from '../../../figures/tree/worksheet';
import type { ModeKind } from '../mode';
import { Equilibria } from './equilibria';
import { EquilibriaPlace, EquilibriaWork } from './place';

export const EQUILIBRIA: ModeKind<EquilibriaPlace, EquilibriaWork, Equilibria> = {
  name: 'equilibria',
  title: 'Equilibria',
  appliesTo: ({ root }) => !root.rules.written && needsWholeTree(root),
  schemas: { place: EquilibriaPlace, work: EquilibriaWork },
  open: (context, { place = {}, work }) => new Equilibria(context, place, work),
  afterEdit: ({ place, work }) => ({ place: place && { ...place, struck: undefined }, work }),
};
