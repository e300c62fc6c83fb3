import { lettered } from '../../base/words';
import type { TreeNode } from '../../core/tree/node';
import { flatten, type Outline } from '../../core/tree/outline';
import { arrange, edgeLabelSize } from './arrange';
import { captionsOf, legendFor } from './captions';
import { CardWriter, type CardText } from './cards';
import type { Branch, Figure } from './figure';
import { setNameAt, withRoomForName, withSetLines } from './information-sets';
import type { Look } from './look';
import { labelPlace, larger, rowsFor, SHORTEST_STEP, type Needs } from './rows';
import type { Scene } from './scene';
import { framedOutline, subgameTest, withFrames } from './subgames';

/*
 * A tidy tree, after Reingold and Tilford. Nothing can overlap, by construction: each node owns a lane as broad as
 * anything written on it or on its edge, and edges run only between rows.
 */

/** A branch, with its outline at each depth and the needs of each of its rows. */
interface Measured {
  readonly branch: Branch;
  readonly lows: readonly number[];
  readonly highs: readonly number[];
  readonly needs: readonly Needs[];
}

const GAPS = { down: 8, right: 6 };

let serials = 0;

/** Puts each branch as near as it can go to those before it. `sign` is −1 to pack from the other end. */
function packed(branches: readonly Measured[], gap: number, sign: 1 | -1): number[] {
  const front: number[] = [];
  return branches.map(({ lows, highs }) => {
    const [near, far] = sign === 1 ? [lows, highs] : [highs, lows];
    let at = front.length > 0 ? -Infinity : 0;
    for (let depth = 0; depth < Math.min(front.length, near.length); depth++)
      at = Math.max(at, front[depth] + gap - sign * near[depth]);
    far.forEach((edge, depth) => (front[depth] = at + sign * edge));
    return sign * at;
  });
}

/** Packing from both ends and averaging spaces small branches evenly between large ones. */
function offsetsOf(children: readonly Measured[], gap: number): number[] {
  const backwards = packed(children.toReversed(), gap, -1).reverse();
  const places = packed(children, gap, 1).map((place, index) => (place + backwards[index]) / 2);
  // A lone move beside "48 more" stays in line with its parent, so that a long line runs straight.
  const isLone = children.length === 2 && children[1].branch.card.role === 'more';
  const middle = isLone ? places[0] : (places[0] + places[places.length - 1]) / 2;
  return places.map((place) => Math.round(place - middle));
}

function measure(text: CardText, children: readonly Measured[], look: Look): Measured {
  const isDown = look.direction === 'down';
  const { card, low, high, after } = withRoomForName(arrange(text, children.length, look), isDown);
  // Sideways, a leaf's tail is too long to hold the next row back. It takes its lane in the rows that it passes.
  const body = isDown || children.length > 0 ? after : card.width / 2;
  const passed = Math.ceil((after - body) / SHORTEST_STEP);
  const lows = Array<number>(1 + passed).fill(low);
  const highs = Array<number>(1 + passed).fill(high);
  const label = edgeLabelSize(card)[isDown ? 'height' : 'width'];
  const needs = [{ length: card.lead + body, reach: card.lead + after, label, place: 0, span: 0 }];

  const offsets = children.length > 0 ? offsetsOf(children, GAPS[look.direction]) : [];
  children.forEach((child, index) => {
    child.lows.forEach((edge, depth) => {
      lows[depth + 1] = Math.min(lows[depth + 1] ?? Infinity, offsets[index] + edge);
      highs[depth + 1] = Math.max(highs[depth + 1] ?? -Infinity, offsets[index] + child.highs[depth]);
    });
    child.needs.forEach(
      (need, depth) => (needs[depth + 1] = needs[depth + 1] ? larger(needs[depth + 1], need) : need),
    );
  });
  const branches = children.map(({ branch }) => branch);
  if (children.length > 0) {
    const place = isDown
      ? labelPlace(
          offsets,
          branches.map((each) => edgeLabelSize(each.card)),
          look,
        )
      : 0;
    needs[1] = { ...needs[1], place, span: Math.max(-offsets[0], offsets[offsets.length - 1]) };
  }
  const edges = card.isFramed
    ? { lows: framedOutline(lows, -1), highs: framedOutline(highs, 1) }
    : { lows, highs };
  const extent = { low: Math.min(...edges.lows), high: Math.max(...edges.highs), depth: needs.length - 1 };
  return { branch: { serial: ++serials, card, children: branches, offsets, ...extent }, ...edges, needs };
}

/** A letter for each node that a later one repeats, in reading order. */
function marksFor(outline: Outline): NonNullable<Scene['marks']> {
  const all = flatten(outline);
  const repeated = new Set(all.flatMap(({ sameAs }) => sameAs ?? []));
  const marked = repeated.size > 0 ? all.filter(({ node }) => repeated.has(node)) : [];
  return new Map(marked.map(({ node }, index) => [node, { letter: lettered(index) }]));
}

const SCENE_PARTS = [
  'view',
  'value',
  'tag',
  'badge',
  'veils',
  'hidesEnds',
  'lit',
  'working',
  'edge',
  'isFramed',
] as const;

/** Lays out one scene after another, and keeps every branch that has not changed. */
export class TreeLayout {
  private last?: { scene: Scene; writer: CardWriter };
  private kept = new WeakMap<TreeNode, { signature: string; children: Measured[]; measured: Measured }>();

  constructor(readonly look: Look) {}

  layOut(scene: Scene): Figure {
    const { look } = this;
    const writer = this.writerFor(scene);
    const marks = scene.marks ?? marksFor(scene.outline);
    const notes: string[] = [];
    const { rules } = scene.outline.node;
    const isFramed = scene.isFramed ?? (look.subgames ? subgameTest(rules) : undefined);

    const visit = (outline: Outline): Measured => {
      const { node, more, sameAs, continues, alike } = outline;
      const note = scene.notes?.get(node.id);
      const first = sameAs && marks.get(sameAs);
      const cues = {
        isTop: outline === scene.outline,
        note: note ? (scene.noteNumbers?.get(node.id) ?? notes.push(note)) : undefined,
        letter: marks.get(node)?.letter,
        original: first && first.letter + (first.page ? `, page ${first.page}` : ''),
      };
      const children = outline.children.map(visit);
      const isPlain = !(cues.isTop || note || cues.letter || sameAs || continues || more || alike);
      const signature = isPlain ? '' : JSON.stringify([cues, more, sameAs?.id, continues?.page, alike]);
      const old = this.kept.get(node);
      const isSame = (child: Measured, index: number): boolean => child === old?.children[index];
      if (old?.signature === signature && old.children.length === children.length && children.every(isSame))
        return old.measured;
      const rest = more > 0 ? [measure(writer.more(outline, cues.letter), [], look)] : [];
      const text = { ...writer.card(outline, cues), set: setNameAt(node), isFramed: isFramed?.(node) };
      const measured = measure(text, [...children, ...rest], look);
      this.kept.set(node, { signature, children, measured });
      return measured;
    };

    const { branch: root, needs } = visit(scene.outline);
    const rows = rowsFor(needs, look);
    const along = Math.ceil(Math.max(...rows.map(({ end }) => end)));
    const across = Math.ceil(root.high - root.low);
    const tree: Figure = {
      direction: look.direction,
      ...(look.direction === 'down' ? { width: across, height: along } : { width: along, height: across }),
      root,
      rows,
      levels: [],
      legend: legendFor(scene, writer.picture !== undefined),
      notes,
    };
    const joined = rules.informationSet ? withSetLines(tree) : tree;
    const middle = (depth: number): number =>
      joined.rows[depth].start + Math.min(needs[depth].length, 36) / 2;
    return {
      ...(isFramed ? withFrames(joined) : joined),
      levels: captionsOf(scene).map((caption, depth) => ({
        ...caption,
        from: middle(depth),
        to: middle(depth + 1),
      })),
    };
  }

  private writerFor(scene: Scene): CardWriter {
    const { last } = this;
    const isAlike = last?.scene.outline.node.solved === scene.outline.node.solved;
    if (last && isAlike && SCENE_PARTS.every((part) => scene[part] === last.scene[part])) return last.writer;
    this.kept = new WeakMap();
    this.last = { scene, writer: new CardWriter(scene, this.look) };
    return this.last.writer;
  }
}

export const layOut = (scene: Scene, look: Look): Figure => new TreeLayout(look).layOut(scene);
