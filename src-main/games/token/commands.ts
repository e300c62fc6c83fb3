import * as v from 'valibot';
import { commandsOn, Index, Stroke, Text } from '../../base/command';
import { typedCount } from '../../base/counts';
import { InputError } from '../../base/errors';
import { readReward } from '../../formats/cell';
import { readRewardBlock } from './formats/rewards';
import { checkVertex, renamed } from '../../formats/names';
import { contextFor, type GameContext } from '../hosts';
import { resizedTokenGame, tokenGameWithout, withRewards } from './edits';
import { withOverrides } from './formats/rewards';
import { MAX_MOVES, rewardText, type TokenSpec } from './spec';

const command = commandsOn((context: GameContext) => contextFor<TokenSpec>('token', context));

const Block = { row: Index, column: Index, rows: Index, columns: Index };

/** Part of the reward matrix, in plain ASCII. */
function rewardBlock(spec: TokenSpec, block: Record<keyof typeof Block, number>): string[][] {
  const range = (first: number, count: number): number[] =>
    [...spec.names.keys()].slice(first, first + count);
  const across = range(block.column, block.columns);
  return range(block.row, block.rows).map((from) =>
    across.map((to) => (from === to ? '' : rewardText(spec, from, to))),
  );
}

export const commands = {
  // The table may ask just after another game has opened.
  rewards: commandsOn(({ spec }: GameContext) => spec)(Block, (spec, block) =>
    spec.kind === 'token' ? rewardBlock(spec as TokenSpec, block) : [],
  ),

  copyRewards: command(Block, ({ spec, copyText }, block) =>
    copyText(
      rewardBlock(spec, block)
        .map((cells) => cells.join('\t'))
        .join('\n'),
    ),
  ),

  /** Answers with what is wrong with the text, if anything. */
  typeReward: command(
    { row: Index, column: Index, text: Text, stroke: Stroke },
    ({ spec, edit }, { row, column, text, stroke }) => {
      try {
        const game = withRewards(spec, row, column, [[readReward(text)]]);
        if (rewardText(game, row, column) !== rewardText(spec, row, column)) edit({ game }, stroke);
        return null;
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    },
  ),

  abandonTyping: command({ stroke: Text }, ({ abandon }, { stroke }) => abandon(stroke)),

  pasteRewards: command(
    { row: Index, column: Index, text: v.string() },
    ({ spec, edit }, { row, column, text }) =>
      edit({ game: withRewards(spec, row, column, readRewardBlock(text)) }),
  ),

  setMoves: command({ text: Text }, ({ spec, edit }, { text }) =>
    edit({ game: withOverrides(spec, { moves: String(typedCount(text, MAX_MOVES)) }) }),
  ),

  setStart: command({ vertex: Index }, ({ spec, edit }, { vertex }) => {
    checkVertex(spec.names, vertex);
    edit({ game: withOverrides(spec, { start: spec.names[vertex] }) });
  }),

  setVertexCount: command({ text: Text }, ({ spec, edit }, { text }) =>
    edit({ game: resizedTokenGame(spec, Number(typedCount(text))) }),
  ),

  removeVertex: command({ vertex: Index }, ({ spec, edit }, { vertex }) =>
    edit({ game: tokenGameWithout(spec, vertex) }),
  ),

  renameVertex: command({ vertex: Index, name: Text }, ({ spec, edit }, { vertex, name }) => {
    const names = renamed(spec.names, vertex, name);
    const game: TokenSpec = { ...spec, names };
    edit({ game, renameMove: (move) => (move === spec.names[vertex] ? names[vertex] : move) });
  }),
};
