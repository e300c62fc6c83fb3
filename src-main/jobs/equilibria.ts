import type { Work } from '../base/work';
import { extensiveFormOf } from '../core/equilibria/extensive-form';
import { findEquilibria, type Findings } from '../core/equilibria/find';
import { rulesOf, type GameSpec } from '../games/registry';

export const equilibriaOf = (
  { spec, isReduced }: { spec: GameSpec; isReduced: boolean },
  work: Work,
): Findings => findEquilibria(extensiveFormOf(rulesOf(spec)), isReduced, work);
