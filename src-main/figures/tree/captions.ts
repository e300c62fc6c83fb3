import { playersOf, type Rules } from '../../core/rules';
import type { Outline } from '../../core/tree/outline';
import { legendOf } from '../../core/values/all';
import { nameOf } from '../../core/words';
import type { Caption } from './figure';
import type { Scene } from './scene';

function captionOf(parents: readonly Outline[], { view, outline, working }: Scene): Omit<Caption, 'name'> {
  const { mover } = parents[0].node;
  // Players need not alternate, so a level may hold moves of both.
  const player = parents.every(({ node }) => node.mover === mover) ? mover : undefined;
  if (working) return { player, text: player ? working.role(player) : 'to move' };
  if (player === 'chance' || (!player && view !== 'all')) return { player, text: 'to move' };
  if (view === 'play') return { player, text: `ply ${parents[0].node.depth + 1}` };
  if (view === 'optimal') return { player, text: 'optimal moves' };
  if (view === 'strategy' && parents.every(({ node }) => node.strategist)) {
    const chosen = parents.filter(({ node }) => node.isStrategistsTurn).length;
    if (chosen === 0) return { player, quantifier: '∀', text: 'every move' };
    if (chosen < parents.length || parents.some(({ children }) => children.length > 1)) {
      return { player, text: 'to move' };
    }
    return { player, quantifier: '∃', text: parents[0] === outline ? 'one move' : 'one reply' };
  }
  return { player, text: 'every move' };
}

/** Whose move each level of edges is, and which moves it holds. */
export function captionsOf(scene: Scene): Caption[] {
  const { rules } = scene.outline.node;
  const several = playersOf(rules).length === 2 ? 'Both' : 'Several';
  const captions: Caption[] = [];
  const open = (row: readonly Outline[]): Outline[] => row.filter(({ children }) => children.length > 0);
  for (let row = open([scene.outline]); row.length > 0; row = open(row.flatMap(({ children }) => children))) {
    const caption = captionOf(row, scene);
    captions.push({ ...caption, name: caption.player ? nameOf(rules, caption.player) : several });
  }
  return captions;
}

/** What the nodes and badges mean. */
export function legendFor(scene: Scene, hasPictures: boolean): string {
  const { nodeLegend, pictureLegend, highlightLegend } = scene.outline.node.wording;
  const nodes = hasPictures ? [pictureLegend, !scene.hidesEnds && highlightLegend] : [nodeLegend];
  return [...nodes, ...badgeLegend(scene)].filter(Boolean).join(' ');
}

function badgeLegend({ outline: { node }, value, legend }: Scene): string[] {
  const { rules, wording, length } = node;
  if (value?.(node) === 'absent') return [];
  if (legend !== undefined) return [legend];
  if (node.hasHiddenMoves) return ['A node has a value only if no move from there on is hidden.'];
  const isInNode = wording.nodeLabel(node.position) === '';
  const meaning = isInNode ? legendOf(rules).replace('Badge', 'In each node') : legendOf(rules);
  if (rules.tieGoesTo) return [meaning, `A tie goes to ${nameOf(rules, rules.tieGoesTo)}.`];
  return length ? [meaning, `“In ${length}” counts both players’ moves.`] : [meaning];
}

export const endMeaning = (rules: Rules): string =>
  rules.shape ? 'Game over: no moves are left' : 'Game over';
