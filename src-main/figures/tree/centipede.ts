// A centipede runs sideways in one line, and each move that stops it hangs straight down from its node.
import type { TreeNode } from '../../core/tree/node';
import { arrangeBeside, cardBounds } from './beside';
import { BESIDE, edgeLabelSize } from './edges';
import { contourOf, FANS } from './fans';
import type { CardText } from './figure';
import type { Look } from './look';
import { assembled, NO_NEEDS, widen, type Geometry, type Measured } from './measured';

const FEWEST_NODES = 3;
const MOST_NODES = 400;
const SHORTEST_STEP = 84;
const COMPACT_STEP = 60;
const SHORTEST_DROP = 56;
const GAP = 8;

/** Which of each node's two moves stops the game. Undefined unless the game is a centipede. */
export function stopOf(root: TreeNode): number | undefined {
  const stop = root.moves.findIndex((move) => root.child(move).isOver);
  if (stop < 0 || root.rules.informationSet) return undefined;
  let node = root;
  while (!node.isOver) {
    const { moves, depth } = node;
    if (moves.length !== 2 || !node.child(moves[stop]).isOver || depth === MOST_NODES) return undefined;
    node = node.child(moves[1 - stop]);
  }
  return node.depth >= FEWEST_NODES ? stop : undefined;
}

/** It is arranged as in a top-down tree, and its parent finds the room for it. */
function hanging(text: CardText): Measured {
  const card = arrangeBeside(text, false, true, -1);
  const { from, to } = cardBounds(card, true);
  return assembled({ card, offsets: [] }, { lows: [from], highs: [to], needs: [NO_NEEDS] }, []);
}

function measure(text: CardText, children: readonly Measured[], look: Look): Measured {
  if (text.hangs) return hanging(text);
  if (children.length === 0 && text.glyph === 'bare') return FANS.measure(text, children, look, -1);
  const card = arrangeBeside(text, children.length > 0, false, 'above');
  const own = contourOf(card, false);
  // The label of the move that goes on lies between the names over two nodes.
  const beside = own.needs[0].reach + (look.isCompact ? GAP / 2 : GAP);
  const offsets = children.map(({ branch: { card: child, low } }) => {
    const label = edgeLabelSize(child);
    const { nudge = 0 } = child;
    const [{ rise, reach }] = own.needs;
    if (!child.hangs) {
      const least = label.width + 2 * beside;
      own.needs[1] = {
        ...NO_NEEDS,
        gap: Math.max(least, Math.max(least, look.isCompact ? COMPACT_STEP : SHORTEST_STEP) + nudge),
      };
      widen(own, 1, -label.height - BESIDE, 0);
      return 0;
    }
    const leaf = cardBounds(child, true);
    own.needs[0] = {
      ...own.needs[0],
      rise: Math.max(rise, -leaf.low),
      reach: Math.max(reach, leaf.high, label.width + BESIDE),
    };
    const least = label.height + 2 * GAP - low;
    return Math.max(least, Math.max(least, SHORTEST_DROP + child.lead) + nudge);
  });
  return assembled({ card, offsets, place: 0.5 }, own, children);
}

export const CENTIPEDE: Geometry = { measure, rows: FANS.rows };
