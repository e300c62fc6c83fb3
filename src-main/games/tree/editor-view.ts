import { typedOdds, typedText } from '../../base/exact';
import type { Line, Mover } from '../../core/rules';
import { valueKindOf } from '../../core/values/all';
import { MOST_EDITED_NODES } from './edits';
import { levelsOf } from './formats/formats';
import { isPlain } from './formats/json';
import { writeList } from './formats/list';
import { writeOutline } from './formats/write-outline';
import { payoffText } from './payoff';
import { nodeAt, type TreePosition, type TreeRules } from './rules';
import { isLeaf, payoffAt, type TreeSpec } from './spec';

const MOST_NODES_AS_TEXT = 3000;

export interface TreeView {
  /** Absent for a tree that is too large for the pane. */
  readonly text?: string;
  /** Without them, two players alternate, and nothing is hidden. */
  readonly hasPayoffs?: boolean;
  /** The selected node, and the move that leads to it. Absent for a tree that is too large to edit. */
  readonly node?: {
    readonly line: Line;
    readonly isInSet: boolean;
    readonly payoff?: string;
    /** Empty where the node could have one, and has none. */
    readonly estimate?: string;
    readonly mover?: Mover;
    readonly move?: {
      readonly name: string;
      readonly number: number;
      readonly isLast: boolean;
      readonly odds?: string;
    };
  };
}

const texts = new WeakMap<TreeSpec, string>();

function textFor(spec: TreeSpec): string | undefined {
  if (spec.text !== undefined || spec.movers.length > MOST_NODES_AS_TEXT || levelsOf(spec) > 100)
    return spec.text;
  const text = texts.get(spec) ?? (isPlain(spec) ? writeList(spec) : writeOutline(spec).join('\n'));
  texts.set(spec, text);
  return text;
}

function estimateText({ estimates }: TreeSpec, node: number): string {
  const estimate = estimates.get(node);
  return estimate === undefined ? '' : `~${typedText(estimate)}`;
}

export function treeView(rules: TreeRules, positions: readonly TreePosition[], line: Line): TreeView {
  const { spec } = rules;
  if (spec.movers.length > MOST_EDITED_NODES) return {};
  const node = nodeAt(positions[line.length]);
  const parent = nodeAt(positions[line.length - 1] ?? 0);
  const arc = line.length > 0 ? rules.arcOf(parent, line[line.length - 1]) : undefined;
  const odds = spec.odds.get(arc ?? -1);
  const takesEstimate =
    line.length > 0 && !isLeaf(spec, node) && valueKindOf(rules).isConstantSum && spec.sets.size === 0;
  return {
    text: textFor(spec),
    hasPayoffs: spec.payoffs !== undefined,
    node: {
      line,
      isInSet: spec.sets.has(node),
      payoff: spec.payoffs && isLeaf(spec, node) ? payoffText(payoffAt(spec, node)) : undefined,
      estimate: takesEstimate ? estimateText(spec, node) : undefined,
      mover: spec.payoffs && !isLeaf(spec, node) ? spec.movers[node] : undefined,
      move:
        arc === undefined
          ? undefined
          : {
              name: spec.names.get(arc) ?? '',
              number: arc - spec.starts[parent] + 1,
              isLast: arc === spec.starts[parent + 1] - 1,
              odds: odds === undefined ? undefined : typedOdds(odds),
            },
    },
  };
}
