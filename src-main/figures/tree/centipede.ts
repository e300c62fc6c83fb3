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
  const onward = children.find(({ branch }) => !branch.card.hangs)?.branch;
  const stopping = children.find(({ branch }) => branch.card.hangs)?.branch;
  // The label of the move that goes on lies between the names over two nodes or, to save room, under the line.
  const labelsUnder = look.isCompact && onward !== undefined;
  const card = { ...arrangeBeside(text, children.length > 0, false, 'above'), labelsUnder };
  const own = contourOf(card, false);
  const onwardLabel = edgeLabelSize(onward?.card ?? {});
  const stoppingLabel = edgeLabelSize(stopping?.card ?? {});

  if (onward) {
    const nextLeaf = onward.children.find(({ card }) => card.hangs)?.card;
    const overhang = nextLeaf ? -cardBounds(nextLeaf, true).low : 0;
    const least = labelsUnder
      ? Math.max(onwardLabel.width + 2 * GAP, stoppingLabel.width + GAP + overhang)
      : onwardLabel.width + 2 * (own.needs[0].reach + GAP);
    const usual = Math.max(least, look.isCompact ? COMPACT_STEP : SHORTEST_STEP);
    own.needs[1] = { ...NO_NEEDS, gap: Math.max(least, usual + (onward.card.nudge ?? 0)) };
    const height = onwardLabel.height + BESIDE;
    widen(own, 1, labelsUnder ? 0 : -height, labelsUnder ? height : 0);
  }

  let drop = 0;
  if (stopping) {
    const leaf = cardBounds(stopping.card, true);
    const [{ rise, reach }] = own.needs;
    own.needs[0] = {
      ...own.needs[0],
      rise: Math.max(rise, -leaf.low),
      reach: Math.max(reach, leaf.high, labelsUnder ? 0 : stoppingLabel.width + BESIDE),
    };
    const under = look.isCompact ? Math.max(edgeLabelSize(text).height, onwardLabel.height) : 0;
    const clearance = GAP + under;
    const least = stoppingLabel.height + 2 * clearance - stopping.low;
    const usual = Math.max(least, SHORTEST_DROP + stopping.card.lead);
    drop = Math.max(least, usual + (stopping.card.nudge ?? 0));
  }

  const offsets = children.map(({ branch }) => (branch.card.hangs ? drop : 0));
  return assembled({ card, offsets, place: 0.5 }, own, children);
}

/** A label under the line has its room in the gap, and need not end before the next name begins. */
const rows: Geometry['rows'] = (needs, look) =>
  FANS.rows(look.isCompact ? needs.map((need) => ({ ...need, label: 0 })) : needs, look);

export const CENTIPEDE: Geometry = { measure, rows };
