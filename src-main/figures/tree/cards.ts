import { exactText, subtract } from '../../base/exact';
import { grouped, signed, withShortNumbers } from '../../base/words';
import type { Size } from '../../core/picture';
import { LineCounter } from '../../core/tree/count';
import type { TreeNode } from '../../core/tree/node';
import { isFolded, type Outline } from '../../core/tree/outline';
import { valueText } from '../../core/values/all';
import { alikeWords } from '../../core/words';
import { textWidth, wrapText } from '../drawing/measure';
import { WINDOW_PALETTE } from '../drawing/palette';
import { LEADING, type EdgeText, type NodeText, type Sized, type Trimmings } from './figure';
import type { Look } from './look';
import { CUT, isPolygon } from './node-shape';
import type { NodeWork, Scene } from './scene';

/** What one node of the figure says, measured but not yet placed. */
export interface CardText extends NodeText, Trimmings<Sized> {
  readonly edge?: EdgeText<Sized>;
}

/** What a node's card takes from the rest of the tree. */
export interface Cues {
  readonly isTop: boolean;
  readonly note?: number;
  readonly letter?: string;
  /** For a repeated position: "A", or "A, page 2". */
  readonly original?: string;
}

const STYLES = {
  node: { size: 16, height: 36, padding: 5, bold: false },
  number: { size: 14, height: 36, padding: 7, bold: false },
  wordyNode: { size: 13, height: 36, padding: 10, bold: false },
  link: { size: 12, height: 26, padding: 10, bold: false },
  badge: { size: 12, height: 20, padding: 5, bold: true },
  tag: { size: 12, height: 20, padding: 6, bold: false },
  ending: { size: 12, height: 16, padding: 1, bold: false },
  mark: { size: 12, height: 18, padding: 4, bold: true },
  edge: { size: 14, height: 18, padding: 3, bold: true },
  wordyEdge: { size: 13, height: 18, padding: 3, bold: true },
  window: { size: 12, height: 16, padding: 1, bold: true },
  cost: { size: 12, height: 15, padding: 2, bold: false },
};
type Style = keyof typeof STYLES;

const COMPACT_NODE = 28;
/** Short badges are all this wide, so that a row of them comes out even. */
const NARROWEST_BADGE = 32;
const WIDEST_LINE = 132;
const MOST_LINES = 3;
const PICTURE_PADDING = 8;

const even = (length: number): number => 2 * Math.ceil(length / 2);

/** A finished game's badge, which the rules alone give. */
const endText = ({ rules, finalValue }: TreeNode): string => valueText(rules, finalValue, 'done');

const workText = ({ value, exact }: NodeWork): string =>
  exact ? `${value || '\u00a0'}\nexact: ${exact}` : value;

/** The size of a game's pictures in nodes, if it has any. */
export const nodePictureSize = ({ solved: { game } }: TreeNode): Size | undefined =>
  game.picture([game.rules.start], { palette: WINDOW_PALETTE, size: 'node' });

/** Writes and measures the cards of one scene. */
export class CardWriter {
  private readonly counter?: LineCounter;
  readonly picture?: Size;

  constructor(
    private readonly scene: Scene,
    private readonly look: Look,
  ) {
    this.counter = scene.view === 'play' ? undefined : new LineCounter(scene.view);
    this.picture = look.pictures ? nodePictureSize(scene.outline.node) : undefined;
  }

  card(outline: Outline, { isTop, note, letter, original }: Cues): CardText {
    const { node, children, sameAs } = outline;
    const isVeiled = this.scene.veils?.(node);
    const hidesEnd = isVeiled || this.scene.hidesEnds;
    const work = this.scene.working?.at(node);
    // A node that has no name shows its value inside, and so needs no badge. Nor does a leaf that shows its payoff.
    const label = this.picture || isVeiled ? undefined : node.wording.nodeLabel(node.position);
    const isBare = label === '' || (node.isOver && label === (work?.value ?? endText(node)));
    const ownRole = node.isOver && !hidesEnd ? 'end' : node.mover;
    const role = sameAs ? 'same' : ownRole;
    const ownBody = (): Sized => (label === '' ? this.valueBody(node, work) : this.body(node));
    const body = sameAs ? this.link(node, sameAs, original) : ownBody();
    return {
      ...body,
      width: body.width + (isPolygon(role) ? even(CUT) : 0),
      id: node.id,
      role,
      position: node.key,
      sameAs: sameAs?.id,
      fold: children.length > 0 ? 'open' : hidesEnd || isFolded(outline) ? 'folded' : undefined,
      // A repeat has the value of its original, unless the points so far differ.
      badge:
        isBare || (sameAs && !node.rules.score)
          ? undefined
          : work
            ? this.roomy(workText(work), 'badge', '≥ ')
            : this.badge(node),
      tag: children.length > 0 || sameAs ? undefined : this.tag(outline, letter),
      ending: sameAs || hidesEnd || work ? undefined : this.ending(node),
      note: note ? this.sized(String(note), 'mark') : undefined,
      // Where a tree goes on elsewhere, the letter is in the tag, and marks the top of the next part.
      mark: letter && !(outline.continues && children.length === 0) ? this.sized(letter, 'mark') : undefined,
      edge: isTop ? undefined : this.withAlike(this.edge(node, work), outline.alike),
      ...(work && this.working(outline, work)),
    };
  }

  /** Stands for the moves that are left out. */
  more({ node, more, continues }: Outline, letter?: string): CardText {
    const where = continues ? `:\nsee ${letter}, page ${continues.page}` : '';
    return {
      ...this.sized(`${grouped(more)} more${where}`, 'link'),
      id: `${node.id}+`,
      role: 'more',
      position: '',
      edge: { player: node.mover, kind: 'more' },
    };
  }

  private sized(whole: string, style: Style, widest = WIDEST_LINE): Sized {
    const { size, padding, bold } = STYLES[style];
    const { abbreviates, isCompact } = this.look;
    const least = Math.min(STYLES[style].height, isCompact ? COMPACT_NODE : Infinity);
    const short = abbreviates ? withShortNumbers(whole) : whole;
    // A number is broken only if it is very long.
    const room = /\d{7}/.test(short) ? 2 * widest : widest;
    const all = short.length < 10 ? short.split('\n') : wrapText(short, size, room);
    const isCut = abbreviates && all.length > MOST_LINES;
    const lines = isCut ? [...all.slice(0, MOST_LINES - 1), `${all[MOST_LINES - 1]} …`] : all;
    return {
      text: lines.join('\n'),
      size,
      width: even(Math.max(least, ...lines.map((line) => textWidth(line, size, bold) + 2 * padding))),
      height: lines.length > 1 ? even(lines.length * size * LEADING + Math.min(padding, 8)) : least,
      exact: isCut || short !== whole ? whole : undefined,
    };
  }

  private blank(style: Style): Sized {
    const { width, height, size } = this.sized(this.scene.blank ?? '', style);
    return { text: '', size, height, width: Math.max(36, width) };
  }

  /** As wide as anything that a search will write there, so that the tree keeps still. */
  private roomy(text: string, style: Style, prefix: string): Sized {
    const own = this.sized(text, style);
    return {
      ...own,
      width: Math.max(own.width, this.sized(prefix + this.scene.working?.widest, style).width),
    };
  }

  private working({ continues }: Outline, { window, tag, isFaint, isLeaf }: NodeWork): Partial<CardText> {
    const [alpha, beta] = ['α', 'β'].map((letter, side) =>
      this.scene.working?.hasWindows && !isLeaf
        ? this.roomy(window ? `${letter} = ${window[side] || '_____'}` : ' ', 'window', `${letter} = +`)
        : undefined,
    );
    const kind = tag === 'cut' ? 'cut' : 'count';
    return {
      alpha,
      beta,
      isFaint,
      ...((tag ?? isLeaf) && !continues && { tag: { ...this.sized(tag ?? ' ', 'ending'), kind } }),
    };
  }

  private valueBody(node: TreeNode, work?: NodeWork): Sized {
    if (work) return this.roomy(workText(work) || ' ', 'number', node.valueKind.isConstantSum ? '≥ ' : '');
    const shown = this.valueShown(node);
    if (shown === 'blank') return this.blank('number');
    return this.sized(shown === 'absent' ? ' ' : (this.scene.badge?.(node) ?? node.valueText), 'number');
  }

  private valueShown(node: TreeNode): 'shown' | 'blank' | 'absent' {
    if (node.hasHiddenMoves && !this.scene.badge) return 'absent';
    return this.scene.value?.(node) ?? 'shown';
  }

  private body(node: TreeNode): Sized & Pick<NodeText, 'hasPicture'> {
    // A picture would show that the game ends there, and a board spelt out in letters helps nobody.
    const isCovered = this.picture && this.scene.veils?.(node);
    const text = isCovered ? '?' : node.wording.nodeLabel(node.position);
    if (this.picture && !isCovered) {
      const width = even(this.picture.width + 2 * PICTURE_PADDING);
      const height = even(this.picture.height + 2 * PICTURE_PADDING);
      return { text, size: STYLES.node.size, width, height, hasPicture: true };
    }
    if (node.isOver && /^[(−\d]/.test(text)) return this.sized(text, 'number');
    return this.sized(text, /^(v[₀-₉]+|.)$/u.test(text) ? 'node' : 'wordyNode');
  }

  private link(node: TreeNode, first: TreeNode, original = ''): Sized {
    const { score } = node.rules;
    const shift = score ? subtract(score.lead(node.position), score.lead(first.position)) : 0;
    return this.sized(
      `${first === node.repeated ? 'back to' : 'same as'} ${original}${shift === 0 ? '' : `,\nall values ${signed(exactText(shift))}`}`,
      'link',
    );
  }

  private badge(node: TreeNode): CardText['badge'] {
    const shown = this.valueShown(node);
    if (shown !== 'shown') return shown === 'blank' ? this.blank('badge') : undefined;
    const label = this.sized(this.scene.badge?.(node) ?? node.valueText, 'badge');
    return {
      ...label,
      width: Math.max(NARROWEST_BADGE, label.width),
      result: this.scene.badge ? undefined : node.value.result,
    };
  }

  private tag(outline: Outline, letter?: string): CardText['tag'] {
    const { node, continues } = outline;
    if (continues)
      return { ...this.sized(`see ${letter}, page ${continues.page}`, 'tag'), kind: 'reference' };
    const own = this.scene.tag?.(node);
    if (own) return { ...this.sized(own.text, 'tag'), kind: own.kind };
    if (this.scene.tag || this.scene.hidesEnds || !this.counter || !isFolded(outline)) return undefined;
    const below = this.counter.below(node);
    // A count that needs a power of many digits says no more than this.
    return { ...this.sized(`▼ ${below.length > 16 ? 'many lines' : below}`, 'tag'), kind: 'folded' };
  }

  private ending(node: TreeNode): Sized | undefined {
    // Where every line has one length, the legend says why they end, and a top-down tree stays narrow.
    const isInLegend = node.rules.shape && this.look.direction === 'down';
    if (!node.isOver || isInLegend || this.valueShown(node) === 'blank') return undefined;
    const why = node.wording.whyOver(node.position);
    return why === '' ? undefined : this.sized(why, 'ending', this.look.direction === 'down' ? 110 : 130);
  }

  private withAlike(edge: CardText['edge'], alike = 0): CardText['edge'] {
    if (!edge || alike === 0) return edge;
    return {
      ...edge,
      cost: this.sized([alikeWords(alike), edge.cost?.text].filter(Boolean).join('\n'), 'cost'),
    };
  }

  private edge(node: TreeNode, work?: NodeWork): CardText['edge'] {
    const { view, isUnjudged, lit } = this.scene;
    const { parent, move, wording } = node;
    if (!parent) return undefined;
    const text = wording.edgeLabel(parent.position, move);
    const label = this.sized(text, text.length > 5 ? 'wordyEdge' : 'edge');
    const edge = { player: parent.mover, label };
    if (work?.via)
      return { player: node.path[0].mover, label: this.sized(work.via, 'wordyEdge'), kind: work.edge };
    // A search goes by the order of the moves, so their numbers would only be clutter.
    if (work)
      return {
        ...edge,
        label: text === String(parent.moves.indexOf(move) + 1) && text === move ? undefined : label,
        kind: work.edge,
        cost: work.edge === 'mistake' && node.cost ? this.sized(node.cost, 'cost') : undefined,
      };
    if (this.scene.edge) return { ...edge, kind: this.scene.edge(node) };
    const isJudged = view === 'all' && !isUnjudged && this.valueShown(node) === 'shown';
    const cost = isJudged && node.cost ? this.sized(node.cost, 'cost') : undefined;
    if (lit?.isWithin(node)) return { ...edge, kind: 'lit', cost };
    if (lit && !isJudged) return { ...edge, kind: 'plain' };
    // A strategy shows every move of the opponent as a case to answer, and none as a mistake.
    if (isUnjudged || this.valueShown(node) !== 'shown' || (view === 'strategy' && !parent.isStrategistsTurn))
      return { ...edge, kind: 'plain' };
    if (node.cost) return { ...edge, kind: 'mistake', cost: this.sized(node.cost, 'cost') };
    const isBest = view === 'all' && parent.options.some((option) => option.optimal && option.move === move);
    return { ...edge, kind: isBest ? 'optimal' : 'plain' };
  }
}
