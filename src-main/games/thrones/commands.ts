import { commandsOn, Index, Text } from '../../base/command';
import { typedCount } from '../../base/counts';
import { checkVertex, renamed } from '../../formats/names';
import { contextFor, type GameContext } from '../hosts';
import type { Edit } from '../spec';
import { flipped, resizedTournament, tournamentWithout } from './edits';
import { labCommands } from './lab/commands';
import { ThronesGame, type ThronesPosition } from './rules';
import type { ThronesSpec, Tournament } from './spec';
import { has, members } from './vertex-set';
import { vertexStory } from './vertex-story';

const command = commandsOn((context: GameContext) => {
  const { spec, edit, position } = contextFor<ThronesSpec>('thrones', context);
  const change = (tournament: Tournament, renameMove?: Edit['renameMove']): void => {
    const game: ThronesSpec = { ...spec, tournament };
    edit({ game, renameMove });
  };
  return { spec, tournament: spec.tournament, change, position: position as ThronesPosition };
});

export const commands = {
  ...labCommands,

  describeVertex: command({ vertex: Index }, ({ spec, position: { left } }, { vertex }) => {
    const game = new ThronesGame(spec);
    checkVertex(game.names, vertex);
    return {
      story: vertexStory(game, left, vertex),
      unreached: has(left, vertex) ? members(game.arcs.unreached(left, vertex)) : [],
    };
  }),

  flipArc: command({ from: Index, to: Index }, ({ tournament, change }, { from, to }) =>
    change(flipped(tournament, from, to)),
  ),

  setVertexCount: command({ text: Text }, ({ tournament, change }, { text }) =>
    change(resizedTournament(tournament, Number(typedCount(text)))),
  ),

  removeVertex: command({ vertex: Index }, ({ tournament, change }, { vertex }) =>
    change(tournamentWithout(tournament, vertex)),
  ),

  renameVertex: command({ vertex: Index, name: Text }, ({ tournament, change }, { vertex, name }) => {
    const names = renamed(tournament.names, vertex, name);
    change({ ...tournament, names }, (move) => (move === tournament.names[vertex] ? names[vertex] : move));
  }),
};
