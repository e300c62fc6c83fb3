import { edgeLabelSize } from './edges';
import type { Card, CardText, Label, Sized, TRIMMINGS } from './figure';
import type { Look } from './look';

/** A card, and how far it reaches from its centre: across on either side, and along after it. */
export interface Arranged {
  readonly card: Card;
  readonly low: number;
  readonly high: number;
  readonly after: number;
}

/** Leaves room for the ring round a selected node. */
const GAP = 5;

/** Places a node's trimmings round it, clear of the edges that enter and leave it. */
export function arrange(text: CardText, moves: number, { direction, isCompact }: Look): Arranged {
  const halfWidth = text.width / 2;
  const halfHeight = text.height / 2;
  const isDown = direction === 'down';
  const isOpen = moves > 0;
  const placed: Partial<Record<(typeof TRIMMINGS)[number], Label>> = {};
  const put = (name: keyof typeof placed, where: (label: Sized) => [x: number, y: number]): void => {
    const label = text[name];
    if (!label) return;
    const [x, y] = where(label);
    placed[name] = { ...label, x, y };
  };

  const top = Math.max(11, halfHeight - 12);
  put('alpha', ({ width }) => [-halfWidth - GAP - width / 2, -9]);
  put('beta', ({ width }) => [-halfWidth - GAP - width / 2, 9]);
  const left = halfWidth + GAP + Math.max(text.alpha?.width ?? 0, text.beta?.width ?? 0);
  put('mark', ({ width }) => [-left - width / 2, -top]);
  put('note', ({ width }) => [-left - width / 2, text.mark ? top : -top]);
  const markers = Math.max(text.mark?.width ?? 0, text.note?.width ?? 0);
  put('aside', ({ width, height }) =>
    isDown
      ? [-left - markers - width / 2, -height / 2 - 3]
      : [halfWidth - width / 2, -Math.max(halfHeight, top + 9) - 3 - height / 2],
  );

  const tail = (['badge', 'tag', 'ending'] as const).filter((name) => text[name]);
  const heightOfTail = tail.reduce((sum, name) => sum + (text[name]?.height ?? 0) + 2, -2);
  let right = halfWidth;
  let bottom = Math.max(halfHeight, text.mark && text.note ? top + text.note.height / 2 : 0);
  if (isOpen && isDown && !isCompact && !text.hasPicture && (text.badge?.width ?? 0) < 70) {
    put('badge', ({ width }) => [halfWidth + 3 + width / 2, -6]);
  } else if (isDown || moves > 1 || (isOpen && text.hasPicture)) {
    for (const name of tail)
      put(name, ({ height }) => [
        0,
        (bottom += height + (name === tail[0] && !isCompact ? GAP : 3)) - height / 2,
      ]);
  } else if (!isOpen && heightOfTail <= text.height + 10) {
    // Sideways, the tail goes beside it: in a column where that costs no height, and otherwise in a row.
    let y = -heightOfTail / 2 - 2;
    for (const name of tail)
      put(name, ({ width, height }) => [right + 8 + width / 2, (y += height + 2) - height / 2]);
  } else {
    for (const name of tail) put(name, ({ width }) => [(right += width + GAP) - width / 2, 0]);
  }

  const boxes = [{ ...text, x: 0, y: 0 }, ...Object.values(placed)];
  const bounds = (axis: 'x' | 'y', side: 'width' | 'height'): [number, number] => [
    Math.min(...boxes.map((box) => box[axis] - box[side] / 2)),
    Math.max(...boxes.map((box) => box[axis] + box[side] / 2)),
  ];
  const [low, high] = isDown ? bounds('x', 'width') : bounds('y', 'height');
  const [before, after] = isDown ? bounds('y', 'height') : bounds('x', 'width');
  // Each node owns a lane as broad as the label on its edge.
  const lane = edgeLabelSize(text)[isDown ? 'width' : 'height'] / 2;
  return {
    card: { ...text, ...placed, lead: -before, exit: isDown ? bottom : right } as Card,
    low: Math.min(low, -lane),
    // A badge at the side is nearer to its own node than to the next.
    high: Math.max(isDown && placed.badge?.x ? high + 4 : high, lane),
    after,
  };
}
