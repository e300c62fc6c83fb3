import { typedText } from '../../base/exact';
import { playersOf, type Mover } from '../../core/rules';
import type { TreeNode } from '../../core/tree/node';
import { isFolded, type Outline } from '../../core/tree/outline';
import type { Result } from '../../core/value';
import { needsListing } from '../../formats/players';
import { omissionsOf } from './omissions';
import type { Scene } from './scene';

/** A tree as data, for the formats that hold no picture. It is also the shape of the JSON export. */
export interface TreeRecord {
  /** At the root: what the tree lacks of the whole game, in words. */
  readonly leftOut?: string;
  /** At the root: the players' names, if any has one or there is only one player. */
  readonly players?: readonly string[];
  /** What is written on the edge that leads here: a reward, or a deleted vertex. */
  readonly move?: string;
  readonly label: string;
  /** `null` where it is out of reach, or withheld. */
  readonly value: string | null;
  readonly winner: Result | null;
  /** `null` once the game is over. */
  readonly mover: Mover | null;
  /** The name of its information set. */
  readonly set?: string;
  /** The one that a user's tree gives the node. */
  readonly estimate?: string;
  /** The move's name, as `--from` takes it. */
  readonly name?: string;
  readonly optimal?: boolean;
  /** Of a move by chance. */
  readonly odds?: string;
  /** Where the tree stops, or payoffs come in pairs: the payoffs, or those of best play from there. */
  readonly payoffs?: readonly string[];
  /** The game goes on below, but is not shown. */
  readonly folded?: true;
  /** The position is the one that stood this many moves earlier, and play goes on as it does there. */
  readonly repeats?: number;
  /** Moves left out beside `children`. */
  readonly more?: number;
  readonly note?: string;
  readonly children: readonly TreeRecord[];
}

export function recordOf(scene: Scene): TreeRecord {
  const { wording, rules } = scene.outline.node;
  const { estimates } = scene.outline.node.solved.game;
  const estimator = estimates?.glossary ? undefined : estimates?.estimator();
  const visit = (outline: Outline, parent?: TreeNode): TreeRecord => {
    const { node, children, more } = outline;
    const shown = (scene.value?.(node) ?? 'shown') === 'shown';
    const estimate = estimator?.(node.position);
    return {
      move: parent && wording.plainEdgeLabel(parent.position, node.move),
      label: wording.plainLabel(node.position),
      value: (shown ? node.exact : undefined) ?? null,
      winner: (shown ? node.value.result : undefined) ?? null,
      mover: node.isOver && !scene.hidesEnds ? null : node.mover,
      set: rules.informationSet?.(node.position),
      estimate: estimate === undefined ? undefined : typedText(estimate),
      name: parent && node.move,
      optimal: shown ? parent?.options.find(({ move }) => move === node.move)?.optimal : undefined,
      odds:
        parent?.mover === 'chance' && rules.odds
          ? typedText(rules.odds(parent.position, node.move))
          : undefined,
      payoffs:
        shown && (children.length === 0 || !node.valueKind.isConstantSum)
          ? node.value.payoffs?.map(typedText)
          : undefined,
      folded: (scene.hidesEnds ? children.length === 0 : isFolded(outline)) || undefined,
      repeats:
        outline.sameAs && outline.sameAs === node.repeated ? node.depth - outline.sameAs.depth : undefined,
      more: more || undefined,
      note: scene.notes?.get(node.id),
      children: children.map((child) => visit(child, node)),
    };
  };
  const movers = playersOf(rules);
  const isListed = needsListing(movers.map((player) => rules.players?.[player - 1] ?? ''));
  const players = isListed ? movers.map((player) => wording.player(player)) : undefined;
  return { leftOut: omissionsOf(scene), players, ...visit(scene.outline) };
}
