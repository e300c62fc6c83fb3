import { counted, grouped } from '../../../base/words';
import type { Algorithm, Explanation } from '../../../core/search/algorithm';
import { algorithmOf, type AlgorithmId, type SearchSettings } from '../../../core/search/algorithms/all';
import { hindsight, type Finished } from '../../../core/search/depths';
import type { Entries, Entry, Field } from '../../../core/search/entry';
import type { Discrepancy } from '../../../core/search/marking';
import type { Run } from '../../../core/search/run';
import type { Searcher } from '../../../core/search/searcher';
import { pathOf, type SearchStep } from '../../../core/search/steps';
import type { TreeNode } from '../../../core/tree/node';
import { afterPhrase } from '../../../figures/position-drawing';
import { limitPanel, type LimitPanel } from './limit-panel';
import type { SearchWork } from './place';
import type { Fault, Setup } from './setup';

export interface SearchPanel {
  readonly kind: 'search';
  readonly settings: SearchSettings;
  readonly name: string;
  /** Those that apply to the game, each with its short name. */
  readonly algorithms: readonly (readonly [AlgorithmId, string])[];
  readonly options: Algorithm['options'];
  /** Why the order "best first", or an exercise, is not on offer. */
  readonly obstacles: { readonly best?: string; readonly exercise?: string };
  readonly limit?: LimitPanel;
  readonly typed: Pick<SearchWork, 'estimate' | 'between'>;
  /** While there is one, the search cannot run. */
  readonly fault?: Fault;
  readonly index: number;
  /** The furthest step so far, which is the last if the run `isWhole`. */
  readonly furthest: number;
  readonly isWhole: boolean;
  readonly tally: string;
  /** What the whole run comes to, once that is known. */
  readonly upshot?: string;
  readonly explanation: Explanation;
  readonly exercise?: {
    readonly task: string;
    /** In iterative deepening. */
    readonly round?: number;
    readonly fields: readonly Field[];
    readonly hasCuts: boolean;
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
      readonly why?: Explanation;
    };
  };
}

interface Searching {
  readonly root: TreeNode;
  readonly selected: TreeNode;
  readonly setup: Setup;
  readonly work: SearchWork;
  readonly fault?: Fault;
  readonly depths: readonly Finished[];
  readonly searcher: Searcher;
  readonly current: Searcher;
  readonly run: Run;
  readonly step: SearchStep;
  readonly leaves?: string;
  readonly entries?: Entries;
  readonly marked?: { readonly discrepancy?: Discrepancy };
  readonly exerciseObstacle?: string;
}

type ExercisePanel = NonNullable<SearchPanel['exercise']>;

function verdictOn(discrepancy: Discrepancy | undefined): ExercisePanel['verdict'] {
  if (!discrepancy) return { tone: 'good', text: 'Every step is right.' };
  const { isOmission, step, text, searcher } = discrepancy;
  if (isOmission) return { tone: 'plain', text };
  return {
    tone: 'bad',
    text: `Step ${step.index + 1} is the first that goes wrong. ${text}`,
    why: searcher.explain(step),
  };
}

function exerciseOf({ entries, selected, marked, current: searcher }: Searching): ExercisePanel | undefined {
  if (!entries) return undefined;
  const { algorithm, settings } = searcher;
  return {
    task: searcher.task,
    round: settings.deepen && settings.depth,
    fields: algorithm.fields,
    hasCuts: algorithm.cuts !== undefined,
    node: {
      id: selected.id,
      place: selected.parent ? `The node${afterPhrase(selected)}` : 'The root',
      isLeaf: selected.isOver || selected.depth >= (settings.depth ?? Infinity),
      isRoot: !selected.parent,
    },
    entry: entries[selected.id] ?? {},
    verdict: marked && verdictOn(marked.discrepancy),
  };
}

function tallyOf({ searcher: { algorithm }, run, step, leaves }: Searching): string {
  const place = `Step ${grouped(step.index + 1)}${run.last ? ` of ${grouped(run.last.index + 1)}` : ''}`;
  if (algorithm.isBottomUp) return place;
  const looked = counted(
    (step.round?.leavesBefore ?? 0) + step.visit.before + step.visit.leaves,
    'leaf',
    'leaves',
  );
  const cuts = pathOf(step).reduce((sum, visit) => sum + visit.cuts, 0);
  const seen = `${looked}${leaves ? ` of ${leaves}` : ''} looked at`;
  return `${place} · ${seen}${algorithm.cuts && !step.round ? `, ${counted(cuts, 'cut')}` : ''}`;
}

function upshotOf({ searcher: { algorithm }, run, leaves }: Searching): string | undefined {
  if (!algorithm.cuts || !run.last) return undefined;
  const looked = counted((run.last.round?.leavesBefore ?? 0) + run.last.visit.leaves, 'leaf', 'leaves');
  const saving = leaves ? ` Minimax looks at all ${leaves}.` : '';
  return `In this order, ${algorithm.name.toLowerCase()} looks at ${looked}${run.last.round ? ' over all its rounds' : ''}.${saving}`;
}

export function searchPanel(search: Searching): SearchPanel {
  const { root, run, step, searcher, setup, work } = search;
  const { options } = searcher.algorithm;
  const explanation = searcher.explain(step);
  return {
    kind: 'search',
    settings: setup.settings,
    name: searcher.algorithm.name,
    algorithms: setup.algorithms.map((id) => [id, algorithmOf(id).shortName]),
    options: options.filter((option) => option !== 'between' || root.rules.odds),
    limit: options.includes('depth') ? limitPanel(root, search.depths) : undefined,
    typed: { estimate: work.estimate, between: work.between },
    fault: search.fault,
    obstacles: {
      best: root.value.payoffs ? undefined : 'Putting the best move first needs the game to be solved.',
      exercise: search.exerciseObstacle,
    },
    index: step.index,
    furthest: run.furthest.index,
    isWhole: run.last !== undefined,
    tally: tallyOf(search),
    upshot: upshotOf(search),
    explanation: { ...explanation, text: explanation.text + hindsight(root, step, searcher) },
    exercise: exerciseOf(search),
  };
}
