import * as v from 'valibot';
import { readReward, readRewardBlock } from '../../formats/cell';
import { InputError } from '../../base/errors';
import { LIMITS, type SumSpec, type ThronesSpec, type TokenSpec, type Tournament } from '../../games/spec';
import { deletion } from '../../games/sum/rules';
import { rewardText } from '../../games/token/rules';
import type { Edit } from '../../study/study';
import { resizedTokenGame, tokenGameWithout, withRewards } from '../../games/token/edits';
import {
  asSum,
  flipped,
  resizedTournament,
  tournamentOf,
  tournamentWithout,
  withoutPart,
  withParts,
} from '../../games/thrones/edits';
import { checkVertex, renamed } from '../../study/vertex-names';
import type { Workspace } from './workspace';
import { command, Index, Rules, Text, typedCount } from '../command';

function tokenGame({ content: { game } }: Workspace): TokenSpec {
  if (game.kind !== 'token') throw new InputError('Only a token game has that.');
  return game;
}

export function tournamentGame({ content: { game } }: Workspace): ThronesSpec | SumSpec {
  if (game.kind === 'token') throw new InputError('Only a Game of Thrones or a sum has that.');
  return game;
}

function changeTournament(
  workspace: Workspace,
  part: number,
  change: (tournament: Tournament) => Tournament,
): Edit {
  const game = tournamentGame(workspace);
  return withParts(game, {
    tournaments: asSum(game).tournaments.with(part, change(tournamentOf(game, part))),
  });
}

function renameVertex(workspace: Workspace, part: number, vertex: number, typed: string): Edit {
  const { game } = workspace.content;
  const before = game.kind === 'token' ? game.names : tournamentOf(game, part).names;
  checkVertex(before, vertex);
  const names = renamed(before, vertex, typed);
  const [from, to] = [before[vertex], names[vertex]].map((name) =>
    game.kind === 'sum' ? deletion(part, name) : name,
  );
  const edit =
    game.kind === 'token'
      ? { game: { ...game, names } }
      : changeTournament(workspace, part, (old) => ({ ...old, names }));
  return { ...edit, renameMove: (move) => (move === from ? to : move) };
}

const BlockEntries = { row: Index, column: Index, rows: Index, columns: Index };

/** Part of the reward matrix, in plain ASCII. */
function rewardBlock(
  { content: { game } }: Workspace,
  block: Record<keyof typeof BlockEntries, number>,
): string[][] {
  if (game.kind !== 'token') return [];
  const range = (first: number, count: number): number[] =>
    [...game.names.keys()].slice(first, first + count);
  const across = range(block.column, block.columns);
  return range(block.row, block.rows).map((from) =>
    across.map((to) => (from === to ? '' : rewardText(game, from, to))),
  );
}

/** `part` numbers the tournaments of a sum, and is 0 for any other game. */
export const editCommands = {
  undo: command({}, ({ workspace }) => workspace.travel('undo')),

  redo: command({}, ({ workspace }) => workspace.travel('redo')),

  setTitle: command({ title: Text }, ({ workspace }, { title }) =>
    workspace.annotate({ title: title.trim() || 'Untitled' }, 'title'),
  ),

  rewards: command(BlockEntries, ({ workspace }, block) => rewardBlock(workspace, block)),

  copyRewards: command(BlockEntries, ({ workspace, host }, block) =>
    host.copyText(
      rewardBlock(workspace, block)
        .map((cells) => cells.join('\t'))
        .join('\n'),
    ),
  ),

  /** Keystrokes with the same `stroke` undo as one. Answers with what is wrong with the text, if anything. */
  typeReward: command(
    { row: Index, column: Index, text: Text, stroke: Index },
    ({ workspace }, { row, column, text, stroke }) => {
      try {
        const before = tokenGame(workspace);
        const game = withRewards(before, row, column, [[readReward(text)]]);
        if (rewardText(game, row, column) !== rewardText(before, row, column))
          workspace.edit({ game }, `cell ${stroke}`);
        return null;
      } catch (error) {
        if (error instanceof InputError) return error.message;
        throw error;
      }
    },
  ),

  abandonTyping: command({ stroke: Index }, ({ workspace }, { stroke }) =>
    workspace.abandon(`cell ${stroke}`),
  ),

  pasteRewards: command(
    { row: Index, column: Index, text: v.string() },
    ({ workspace }, { row, column, text }) =>
      workspace.edit({ game: withRewards(tokenGame(workspace), row, column, readRewardBlock(text)) }),
  ),

  setMoves: command({ text: Text }, ({ workspace }, { text }) =>
    workspace.edit({ game: { ...tokenGame(workspace), moves: typedCount(text) } }),
  ),

  setStart: command({ vertex: Index }, ({ workspace }, { vertex }) => {
    checkVertex(tokenGame(workspace).names, vertex);
    workspace.edit({ game: { ...tokenGame(workspace), start: vertex } });
  }),

  setVertexCount: command({ part: Index, text: Text }, ({ workspace }, { part, text }) => {
    const { game } = workspace.content;
    const count = Number(typedCount(text));
    if (game.kind === 'token') workspace.edit({ game: resizedTokenGame(game, count) });
    else workspace.edit(changeTournament(workspace, part, (old) => resizedTournament(old, count)));
  }),

  removeVertex: command({ part: Index, vertex: Index }, ({ workspace }, { part, vertex }) => {
    const { game } = workspace.content;
    if (game.kind === 'token') workspace.edit({ game: tokenGameWithout(game, vertex) });
    else workspace.edit(changeTournament(workspace, part, (old) => tournamentWithout(old, vertex)));
  }),

  renameVertex: command({ part: Index, vertex: Index, name: Text }, ({ workspace }, { part, vertex, name }) =>
    workspace.edit(renameVertex(workspace, part, vertex, name)),
  ),

  flipArc: command({ part: Index, from: Index, to: Index }, ({ workspace }, { part, from, to }) =>
    workspace.edit(changeTournament(workspace, part, (old) => flipped(old, from, to))),
  ),

  setRules: command({ rules: Rules }, ({ workspace, documents, files }, { rules }) => {
    // In a list, the rules are a way of reading it, and leave nothing to save.
    const browsed = workspace.history.isDirty || files.origin ? undefined : documents.catalogue?.current;
    if (browsed !== undefined) return documents.browseTo(browsed, rules);
    return workspace.edit({ game: { ...tournamentGame(workspace), rules } });
  }),

  /** A `heap` past the last adds one. */
  setHeap: command({ heap: Index, text: Text }, ({ workspace }, { heap, text }) => {
    const game = tournamentGame(workspace);
    const size = Number(typedCount(text, BigInt(LIMITS.heap)));
    workspace.edit(withParts(game, { heaps: asSum(game).heaps.toSpliced(heap, 1, size) }));
  }),

  /** Adds the heap whose size is the game's Grundy value, which makes the sum's value 0. */
  addCancellingHeap: command({}, ({ workspace }) => {
    const game = tournamentGame(workspace);
    const { exact } = workspace.stage.root.value;
    if (exact === undefined)
      throw new InputError('The Grundy value is not known, so neither is the heap that cancels it.');
    if (Number(exact) > LIMITS.heap)
      throw new InputError(`That takes a heap of ${exact}, and the limit is ${LIMITS.heap}.`);
    workspace.edit(withParts(game, { heaps: [...asSum(game).heaps, Number(exact)] }));
  }),

  removePart: command({ part: Index }, ({ workspace }, { part }) =>
    workspace.edit(withoutPart(asSum(tournamentGame(workspace)), part)),
  ),
};
