import { counted } from '../../base/words';
import { flatten, isFolded } from '../../core/tree/outline';
import type { Scene } from './scene';

const OF_VIEW = {
  strategy: 'This is the strategy of one player: where that player moves, all moves but one are left out.',
  optimal: 'Moves that are not optimal are left out.',
  all: undefined,
  play: 'This is one game: moves that were not played may be left out.',
};

/** What a scene lacks of the whole game, in sentences. Undefined if it lacks nothing. */
export function omissionsOf({ outline, view, cap, hidesEnds }: Scene): string | undefined {
  const nodes = flatten(outline);
  const folded = nodes.filter(isFolded).length;
  const more = nodes.reduce((sum, node) => sum + node.more, 0);
  const repeats = nodes.filter(({ node, sameAs }) => sameAs && sameAs === node.repeated).length;
  const sentences = [
    outline.node.depth > 0 &&
      `The first ${counted(outline.node.depth, 'move')} of the game came before this tree.`,
    OF_VIEW[view],
    cap && `The whole tree passes the cap of ${cap}.`,
    hidesEnds && 'Any play below the last level is left out.',
    !hidesEnds && folded > 0 && `The play below ${counted(folded, 'node')} is left out.`,
    repeats > 0 &&
      `At ${counted(repeats, 'node')} play returns to an earlier position, and is not followed again.`,
    more > 0 && `Left out beside the moves shown: ${counted(more, 'more move')}.`,
  ];
  return sentences.filter(Boolean).join(' ') || undefined;
}
