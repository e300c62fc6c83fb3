import * as v from 'valibot';
import { checkVertexCount } from '../../formats/names';
import { fromTriangle } from '../../games/thrones/formats/triangle';
import { LIMITS, type Tournament } from '../../games/spec';
import {
  paleyTournament,
  randomTournament,
  rotationalTournament,
  transitiveTournament,
} from '../../games/thrones/generate';
import { randomTokenGame } from '../../games/token/generate';
import { FIRST_VIEW, newStudy } from '../../study/study';
import { asSum, withParts } from '../../games/thrones/edits';
import { exampleStudy } from '../document/examples';
import { lessonPage } from '../document/lessons';
import { command, Index, Rules, Text, typedCount } from '../command';
import { tournamentGame } from '../workspace/commands';

const FAMILIES = {
  Random: randomTournament,
  Transitive: transitiveTournament,
  Rotational: rotationalTournament,
  Paley: paleyTournament,
};
const Recipe = {
  family: v.picklist(['Random', 'Transitive', 'Rotational', 'Paley']),
  vertices: Index,
  seed: Index,
};

function build({
  family,
  vertices,
  seed,
}: {
  family: keyof typeof FAMILIES;
  vertices: number;
  seed: number;
}): Tournament {
  checkVertexCount(vertices, 1, LIMITS.tournamentVertices);
  return FAMILIES[family](vertices, seed);
}

/** Games that come from no file. Each command answers `true` once its game is open. */
export const newGameCommands = {
  openExample: command({ title: Text }, ({ documents }, { title }) => documents.replace(exampleStudy(title))),

  newTokenGame: command(
    { vertices: Index, moves: Text, seed: v.nullable(Index) },
    ({ documents }, { vertices, moves, seed }) => {
      checkVertexCount(vertices, 2, LIMITS.tokenVertices);
      const game = randomTokenGame(vertices, typedCount(moves), seed ?? 0, vertices > 8 ? 99 : 15);
      // Without a seed, the user fills the rewards in.
      if (seed === null && game.rewards.scaled instanceof Float64Array) game.rewards.scaled.fill(0);
      return documents.replace(newStudy('New token game', game));
    },
  ),

  newTournament: command(Recipe, ({ documents }, recipe) =>
    documents.replace(
      newStudy(`${recipe.family} tournament`, { kind: 'thrones', rules: 'kings', tournament: build(recipe) }),
    ),
  ),

  addTournament: command(Recipe, ({ workspace }, recipe) => {
    const game = tournamentGame(workspace);
    workspace.edit(withParts(game, { tournaments: [...asSum(game).tournaments, build(recipe)] }));
    return true;
  }),

  /** Opens an upper triangle in the explorer, with a line of it selected. */
  openTournament: command(
    { title: Text, triangle: Text, rules: Rules, line: v.array(Text) },
    ({ documents }, input) => {
      const study = newStudy(input.title, {
        kind: 'thrones',
        rules: input.rules,
        tournament: fromTriangle(input.triangle),
      });
      return documents.replace({
        ...study,
        view: { ...FIRST_VIEW, view: input.line.length > 0 ? 'all' : 'strategy', selected: input.line },
      });
    },
  ),

  showLesson: command({ lesson: Index, page: Index }, async (session, { lesson, page }) => {
    const { view, study } = lessonPage(lesson, page);
    if (await session.documents.replace(study)) session.lesson = view;
  }),

  closeLesson: command({}, (session) => void (session.lesson = undefined)),
};
