import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';

export const assignment = (vertices, moves, rewards) => `${vertices}\n${moves}\n${rewards.join('\n')}\n`;

/** In the assignment format, with rewards drawn evenly from 1 to `largest`. */
export function seededTokenGame(vertices, moves, largest) {
  const generator = xoroshiro128plus(1);
  const rewards = Array.from({ length: vertices * (vertices - 1) }, () => uniformInt(generator, 1, largest));
  return assignment(vertices, moves, rewards);
}
