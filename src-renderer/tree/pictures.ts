import type { Graphic, Point, Shape } from '../../src-main/core/picture';
import { placeLine } from '../../src-main/figures/drawing/typeset-shape';
import { send } from '../state.svelte';

/** A node that shows its position. */
export interface Pictured extends Point {
  readonly id: string;
  readonly position: string;
}

const MOST_KEPT = 1500;

export function paint(
  context: CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D,
  shape: Shape,
  colour: (variable: string) => string,
): void {
  if (shape.fill) context.fillStyle = colour(shape.fill);
  if (shape.kind === 'text' && shape.typeset) {
    const { words, origin, scale } = placeLine(shape, shape.typeset);
    for (const word of words) paint(context, word, colour);
    context.save();
    context.transform(scale, 0, 0, scale, origin.x, origin.y);
    context.fill(new Path2D(shape.typeset.path));
    return context.restore();
  }
  if (shape.kind === 'text') {
    context.font = `${shape.bold ? 600 : 400} ${shape.size}px Inter`;
    context.textAlign = shape.anchor === 'middle' ? 'center' : 'start';
    return context.fillText(shape.text, shape.x, shape.y);
  }
  context.beginPath();
  if (shape.kind === 'rect') {
    context.roundRect(
      shape.x - shape.width / 2,
      shape.y - shape.height / 2,
      shape.width,
      shape.height,
      shape.radius,
    );
  } else if (shape.kind === 'curve') {
    context.moveTo(shape.from.x, shape.from.y);
    context.quadraticCurveTo(shape.control.x, shape.control.y, shape.to.x, shape.to.y);
  } else {
    for (const { x, y } of shape.points) context.lineTo(x, y);
    if (shape.closed) context.closePath();
  }
  if (shape.fill) context.fill();
  if (!shape.stroke) return;
  context.strokeStyle = colour(shape.stroke);
  context.lineWidth = shape.strokeWidth ?? 1;
  context.setLineDash(shape.dashed ? [4, 3] : []);
  context.stroke();
}

/** Fetches the pictures of the nodes in view, and keeps each as a bitmap at the present zoom, so that panning only copies. */
export class NodePictures {
  /** `null` while it is on its way. */
  private graphics = new Map<string, Graphic | null>();
  private bitmaps = new WeakMap<Graphic, { scale: number; canvas: OffscreenCanvas }>();

  constructor(private readonly onArrival: () => void) {}

  /** For another game, or another theme. */
  forget(): void {
    this.graphics = new Map();
  }

  draw(context: CanvasRenderingContext2D, nodes: readonly Pictured[]): void {
    const keyOf = ({ id, position }: Omit<Pictured, 'x' | 'y'>): string => `${id} ${position}`;
    const toPixels = context.getTransform();
    context.save();
    context.resetTransform();
    for (const node of nodes) {
      const graphic = this.graphics.get(keyOf(node));
      if (!graphic) continue;
      const { x, y } = toPixels.transformPoint({
        x: node.x - graphic.width / 2,
        y: node.y - graphic.height / 2,
      });
      context.drawImage(this.bitmapOf(graphic, toPixels.a), Math.round(x) - 2, Math.round(y) - 2);
    }
    context.restore();

    const missing = nodes.filter((node) => !this.graphics.has(keyOf(node)));
    if (missing.length === 0) return;
    if (this.graphics.size > MOST_KEPT) this.forget();
    const { graphics } = this;
    for (const node of missing) graphics.set(keyOf(node), null);
    void send('nodePictures', { ids: missing.map(({ id }) => id) }).then((found = []) => {
      // A node that had just gone is asked for again if it comes back.
      for (const node of missing) graphics.delete(keyOf(node));
      for (const each of found) graphics.set(keyOf(each), each.picture ?? null);
      if (found.length > 0) this.onArrival();
    });
  }

  private bitmapOf(graphic: Graphic, scale: number): OffscreenCanvas {
    const kept = this.bitmaps.get(graphic);
    if (kept?.scale === scale) return kept.canvas;
    const canvas = new OffscreenCanvas(
      Math.ceil(graphic.width * scale) + 4,
      Math.ceil(graphic.height * scale) + 4,
    );
    const context = canvas.getContext('2d');
    const theme = getComputedStyle(document.documentElement);
    context?.setTransform(scale, 0, 0, scale, 2, 2);
    for (const shape of graphic.shapes)
      if (context) paint(context, shape, (variable) => theme.getPropertyValue(variable.slice(4, -1)));
    this.bitmaps.set(graphic, { scale, canvas });
    return canvas;
  }
}
