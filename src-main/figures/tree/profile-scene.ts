// A tree with one profile of strategies lit in it.
import type { Report } from '../../core/equilibria/report';
import type { Profile } from '../../core/equilibria/strategic-form';
import type { TreeNode } from '../../core/tree/node';
import { payoffsText } from '../../core/words';
import type { EdgeText } from './figure';
import type { Scene } from './scene';
import { wholeScene } from './whole-scene';

const MOST_NODES = 2000;

/** The tree with nothing but its leaves' payoffs. */
export function bareScene(root: TreeNode): Scene {
  return {
    outline: wholeScene(root, 'all', MOST_NODES).outline,
    view: 'all',
    isUnjudged: true,
    // A leaf's label is its payoff, if it has one.
    value: (node) => (node.isOver && node.wording.nodeLabel(node.position) === '' ? 'shown' : 'absent'),
    badge: ({ rules, position }) => payoffsText(rules.payoffs(position)),
  };
}

/** With `showsFlaw`, it also has the moves by which a player would deviate, and a frame round that subgame. */
export function profileScene(root: TreeNode, report: Report, profile: Profile, showsFlaw: boolean): Scene {
  const { form, table } = report;
  const { choices, flaw } = showsFlaw ? report.caseOf(profile) : { choices: table.choicesOf(profile) };
  const played = new Set(form.reached(form.root, choices));
  const deviated = new Set(flaw && form.reached(form.nodes[flaw.subgame], flaw.choices));
  // An equilibrium of the reduced form is explained with its open moves filled in.
  const open = new Set(showsFlaw && report.stabilityOf(profile) !== 'none' ? [] : table.openSets(profile));
  const bare = bareScene(root);

  function edge(node: TreeNode): EdgeText<unknown>['kind'] {
    const here = form.nodeAt(node.line);
    const { set, children } = here.parent ?? here;
    if (played.has(here)) return 'lit';
    if (!set) return 'plain';
    if (!open.has(set) && children[choices[set.index]] === here) return 'chosen';
    return deviated.has(here) && here.index !== flaw?.subgame ? 'deviation' : 'plain';
  }

  /** A node that its player cannot tell from others has no value, nor has one from which the strategies leave play open. */
  function hasValue(node: TreeNode): boolean {
    const here = form.nodeAt(node.line);
    if (here.parent && (here.set?.nodes.length ?? 1) > 1) return false;
    return open.size === 0 || form.reached(here, choices).every(({ set }) => !set || !open.has(set));
  }

  const subgame = flaw && form.nodes[flaw.subgame];
  const legend = [
    'Bold: the strategies.',
    ...(flaw ? ['Bold dashes: a better move.'] : []),
    `At nodes: the ${root.rules.odds ? 'expected ' : ''}payoffs from there.`,
  ];
  return {
    ...bare,
    edge,
    value: (node) => (!node.isOver && hasValue(node) ? 'shown' : (bare.value?.(node) ?? 'absent')),
    badge: (node) => payoffsText(form.payoffsFrom(form.nodeAt(node.line), choices)),
    isFramed: subgame?.parent && ((node) => form.nodeAt(node.line) === subgame),
    legend: legend.join(' '),
  };
}
