import { counted, grouped } from '../../../base/words';
import type { Entries, Entry } from '../../../core/search/entry';
import type { Slip } from '../../../core/search/marking';
import type { Run } from '../../../core/search/run';
import {
  ALGORITHMS,
  pathOf,
  searchObstacle,
  type SearchSettings,
  type SearchStep,
} from '../../../core/search/steps';
import type { Teller, Telling } from '../../../core/search/telling';
import type { TreeNode } from '../../../core/tree/node';
import { afterPhrase } from '../../../figures/position-drawing';
import type { Scene } from '../../../figures/tree/scene';

export interface SearchPanel {
  readonly kind: 'search';
  readonly settings: SearchSettings;
  /** Why an algorithm, the order "best first" or an exercise is not on offer. */
  readonly obstacles: Readonly<Partial<Record<SearchSettings['algorithm'] | 'best' | 'exercise', string>>>;
  readonly index: number;
  /** The furthest step so far, which is the last if the run `isWhole`. */
  readonly furthest: number;
  readonly isWhole: boolean;
  readonly tally: string;
  /** What the whole run comes to, once that is known. */
  readonly upshot?: string;
  readonly telling: Telling;
  readonly exercise?: {
    readonly task: string;
    readonly node: {
      readonly id: string;
      readonly place: string;
      readonly isLeaf: boolean;
      readonly isRoot: boolean;
    };
    readonly entry: Entry;
    readonly verdict?: {
      readonly tone: 'good' | 'bad' | 'plain';
      readonly text: string;
      readonly why?: Telling;
    };
  };
}

interface Searching {
  readonly root: TreeNode;
  readonly selected: TreeNode;
  readonly settings: SearchSettings;
  readonly teller: Teller;
  readonly run: Run;
  readonly step: SearchStep;
  readonly leaves?: string;
  readonly entries?: Entries;
  readonly marked?: { readonly slip?: Slip };
  readonly exerciseObstacle?: string;
  scene(): Scene;
}

function exerciseOf(search: Searching): SearchPanel['exercise'] {
  const { entries, selected, marked, teller } = search;
  if (!entries) return undefined;
  const slip = marked?.slip;
  const verdict = !slip
    ? { tone: 'good' as const, text: 'Every step is right.' }
    : slip.isOmission
      ? { tone: 'plain' as const, text: slip.text }
      : {
          tone: 'bad' as const,
          text: `Step ${slip.step.index + 1} is the first that goes wrong. ${slip.text}`,
          why: teller.tell(slip.step),
        };
  return {
    task: search.scene().subtitle ?? '',
    node: {
      id: selected.id,
      place: selected.parent ? `The node${afterPhrase(selected)}` : 'The root',
      isLeaf: selected.isOver,
      isRoot: !selected.parent,
    },
    entry: entries[selected.id] ?? {},
    verdict: marked && verdict,
  };
}

export function searchPanel(search: Searching): SearchPanel {
  const { root, run, step, teller, settings, leaves } = search;
  const [looked, cuts] = [
    step.visit.before + step.visit.leaves,
    pathOf(step).reduce((sum, visit) => sum + visit.cuts, 0),
  ];
  const total = run.last?.visit.leaves;
  const seen = `${counted(looked, 'leaf', 'leaves')}${leaves ? ` of ${leaves}` : ''} looked at${teller.prunes ? `, ${counted(cuts, 'cut')}` : ''}`;
  const place = `Step ${grouped(step.index + 1)}${run.last ? ` of ${grouped(run.last.index + 1)}` : ''}`;
  return {
    kind: 'search',
    settings,
    obstacles: {
      ...Object.fromEntries(
        ALGORITHMS.map((algorithm) => [algorithm, searchObstacle(root.rules, algorithm)]),
      ),
      best: root.value.payoffs ? undefined : 'Putting the best move first needs the game to be solved.',
      exercise: search.exerciseObstacle,
    },
    index: step.index,
    furthest: run.furthest.index,
    isWhole: run.last !== undefined,
    tally: settings.algorithm === 'backward' ? place : `${place} · ${seen}`,
    upshot:
      teller.prunes && total
        ? `In this order, alpha-beta looks at ${counted(total, 'leaf', 'leaves')}${leaves ? `. Minimax looks at all ${leaves}` : ''}.`
        : undefined,
    telling: teller.tell(step),
    exercise: exerciseOf(search),
  };
}
