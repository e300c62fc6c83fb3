// Turns what the user has chosen and typed into a search that can run, or says why it cannot.
import { InputError } from '../../../base/errors';
import { exactText, greater, isInfinite, lesser } from '../../../base/exact';
import type { Evaluator } from '../../../core/search/algorithm';
import {
  algorithmFor,
  algorithmOf,
  ALGORITHMS,
  applicable,
  PLAIN_ALPHA_BETA,
  type AlgorithmId,
  type SearchSettings,
} from '../../../core/search/algorithms/all';
import { leafValues } from '../../../core/search/bounds';
import { evaluatorFor } from '../../../core/search/evaluator';
import { Searcher } from '../../../core/search/searcher';
import type { TreeNode } from '../../../core/tree/node';
import { MistakeError, type Mistake } from '../../../language/mistake';
import type { SearchPlace, SearchWork } from './place';

/** What keeps the search from running, and the field that it is shown at. */
export interface Fault {
  readonly field: 'estimate' | 'between';
  readonly mistake: Partial<Mistake> & Pick<Mistake, 'message'>;
}

export interface Setup {
  readonly settings: SearchSettings;
  readonly algorithms: readonly AlgorithmId[];
  /** With a fault, one that serves only to draw the tree. */
  readonly searcher: Searcher;
  readonly fault?: Fault;
}

export function faultOf(error: unknown, field: Fault['field']): Fault {
  if (!(error instanceof InputError)) throw error;
  return { field, mistake: error instanceof MistakeError ? error.mistake : { message: error.message } };
}

/** The tree's own lowest and highest leaves, which serve until the user gives bounds. */
function tightestBounds({ solved, rules }: TreeNode, settings: SearchSettings): string | undefined {
  const depths = settings.deepen
    ? Array.from({ length: settings.depth ?? 0 }, (_, index) => index + 1)
    : [settings.depth];
  const values = depths.flatMap((depth) =>
    leafValues(rules, evaluatorFor(solved.game, { ...settings, depth })),
  );
  const low = values.reduce(lesser);
  const high = values.reduce(greater);
  return isInfinite(low) || isInfinite(high) ? undefined : `${exactText(low)}..${exactText(high)}`;
}

function hasBounds(root: TreeNode): boolean {
  return (
    root.rules.odds !== undefined &&
    root.valueKind.isConstantSum &&
    tightestBounds(root, PLAIN_ALPHA_BETA) !== undefined
  );
}

export function setUp(root: TreeNode, place: SearchPlace, work: SearchWork): Setup {
  const { rules, solved } = root;
  const isBounded = hasBounds(root);
  const algorithms = ALGORITHMS.filter((id) => !algorithmOf(id).obstacle(rules, isBounded));
  let settings = applicable(rules, {
    ...place,
    algorithm: algorithmFor(rules, place.algorithm, isBounded),
    order: place.order === 'best' && !root.value.payoffs ? 'given' : place.order,
    depth: solved.game.estimates && place.depth,
    estimate: solved.game.estimates?.glossary && work.estimate?.trim() ? work.estimate : undefined,
    between: work.between?.trim() || undefined,
    exact: place.exact !== false && !place.isExercise,
  });
  let field: Fault['field'] = 'estimate';
  try {
    evaluatorFor(solved.game, settings);
    if (rules.odds && algorithmOf(settings.algorithm).options.includes('between')) {
      const between = tightestBounds(root, settings) ?? '-inf..inf';
      settings = { ...settings, between: settings.between ?? between };
      field = 'between';
    }
    return { settings, algorithms, searcher: new Searcher(solved, settings) };
  } catch (error) {
    const searcher = new Searcher(
      solved,
      { ...settings, between: undefined },
      { evaluate: unknownAtLimit(root, settings), round: {} },
    );
    return { settings, algorithms, searcher, fault: faultOf(error, field) };
  }
}

/** Fails wherever an estimate is needed, so that none is drawn. */
const unknownAtLimit = ({ solved: { game } }: TreeNode, settings: SearchSettings): Evaluator =>
  evaluatorFor({ ...game, estimates: undefined }, { ...settings, estimate: undefined });
