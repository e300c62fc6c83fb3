import { grouped } from '../../base/words';
import type { Option } from '../../core/solved';
import { LineCounter } from '../../core/tree/count';
import type { TreeNode } from '../../core/tree/node';
import { isFolded, type Outline } from '../../core/tree/outline';
import type { Result } from '../../core/value';
import { textWidth } from '../drawing/measure';
import type { FigureEdge, FigureNode, Label, TagKind } from './figure';
import type { Scene } from './scene';

/** A label that has been measured but not yet placed. */
export type Sized = Omit<Label, 'x' | 'y'>;

/** Everything that one node of the figure says. */
export interface Card extends Pick<FigureNode, 'id' | 'role' | 'position' | 'fold'> {
  readonly body: Sized;
  readonly badge?: Sized & { readonly result?: Result };
  readonly tag?: Sized & { readonly kind: TagKind };
  readonly note?: Sized;
  readonly edge?: Pick<FigureEdge, 'player' | 'kind'> & { readonly label?: Sized; readonly cost?: Sized };
  readonly children: readonly Card[];
}

export const NODE_HEIGHT = 36;
const BLANK_WIDTH = 36;

const STYLES = {
  node: { size: 16, height: NODE_HEIGHT, padding: 5, bold: false },
  wordyNode: { size: 13, height: NODE_HEIGHT, padding: 10, bold: false },
  more: { size: 12, height: NODE_HEIGHT, padding: 10, bold: false },
  badge: { size: 12, height: 20, padding: 6, bold: true },
  tag: { size: 11, height: 20, padding: 6, bold: false },
  note: { size: 11, height: 18, padding: 4, bold: true },
  edge: { size: 14, height: 18, padding: 3, bold: true },
  cost: { size: 11, height: 14, padding: 2, bold: false },
};

function sized(text: string, style: keyof typeof STYLES): Sized {
  const { size, height, padding, bold } = STYLES[style];
  const width = Math.max(height, textWidth(text, size, bold) + 2 * padding);
  return { text, size, height, width: width + (width % 2) };
}

function moreCard({ node, more }: Outline): Card {
  return {
    id: `${node.id}+`,
    role: 'more',
    position: '',
    body: sized(`${grouped(more)} more`, 'more'),
    edge: { player: node.mover, kind: 'more' },
    children: [],
  };
}

/** Turns a scene into measured cards, and collects its notes in reading order. */
export function cardsOf(scene: Scene): { root: Card; notes: string[] } {
  const { wording } = scene.outline.node;
  const counter = scene.view === 'play' ? undefined : new LineCounter(scene.view);
  const valueOf = scene.value ?? ((): 'shown' => 'shown');
  const notes: string[] = [];
  // Every blank of a kind is as wide as the widest answer, so that it has room and gives nothing away.
  const blanks: Record<'node' | 'edge' | 'badge', { width: number }[]> = { node: [], edge: [], badge: [] };
  const hidden = (kind: keyof typeof blanks, label: Sized): Sized => {
    const blank = { ...label, text: '', width: Math.max(BLANK_WIDTH, label.width) };
    blanks[kind].push(blank);
    return blank;
  };

  const edgeOf = (node: TreeNode, parent: TreeNode, option?: Option): Card['edge'] => {
    const label = sized(wording.edgeLabel(parent.position, node.move), 'edge');
    const edge = { player: parent.mover, label: scene.conceals?.(node) ? hidden('edge', label) : label };
    // A strategy shows every move of the loser as a case to answer, and none as a mistake.
    const judged = valueOf(node) === 'shown' && (scene.view !== 'strategy' || parent.isStrategistsTurn);
    const cost = judged && option?.optimal === false && node.cost;
    if (cost) return { ...edge, kind: 'mistake', cost: sized(cost, 'cost') };
    return { ...edge, kind: judged && option?.optimal && scene.view === 'all' ? 'optimal' : 'plain' };
  };

  const badgeOf = (node: TreeNode): Card['badge'] => {
    if (valueOf(node) === 'absent') return undefined;
    const label = sized(node.valueText, 'badge');
    return valueOf(node) === 'blank' ? hidden('badge', label) : { ...label, result: node.value.result };
  };

  const tagOf = (outline: Outline): Card['tag'] => {
    if (outline.children.length > 0) return undefined;
    const tag = scene.tag?.(outline.node);
    if (tag) return { ...sized(tag.text, 'tag'), kind: tag.kind };
    if (scene.tag || !counter || !isFolded(outline)) return undefined;
    return { ...sized(`▼ ${counter.below(outline.node)}`, 'tag'), kind: 'folded' };
  };

  const cardOf = (outline: Outline, edge?: Card['edge']): Card => {
    const { node, children, more } = outline;
    const text = wording.nodeLabel(node.position);
    const body = sized(text, /^(v[₀-₉]+|.)$/u.test(text) ? 'node' : 'wordyNode');
    const note = scene.notes?.get(node.id);
    // The strategy's own reply needs no judging, and a node may have thousands of other moves.
    const isJudged = children.some(
      (child) => scene.view !== 'strategy' || (node.isStrategistsTurn && child.node.move !== node.reply),
    );
    const options = new Map(isJudged ? node.options.map((option) => [option.move, option]) : []);
    return {
      id: node.id,
      role: node.isOver ? 'end' : node.mover,
      position: node.key,
      fold: node.isOver ? undefined : children.length > 0 ? 'open' : 'folded',
      body: scene.conceals?.(node) ? hidden('node', body) : body,
      badge: badgeOf(node),
      tag: tagOf(outline),
      note: note ? sized(String(notes.push(note)), 'note') : undefined,
      edge,
      children: [
        ...children.map((child) => cardOf(child, edgeOf(child.node, node, options.get(child.node.move)))),
        ...(more > 0 ? [moreCard(outline)] : []),
      ],
    };
  };

  const root = cardOf(scene.outline);
  for (const kind of Object.values(blanks)) {
    const width = kind.reduce((most, blank) => Math.max(most, blank.width), 0);
    for (const blank of kind) blank.width = width;
  }
  return { root, notes };
}
