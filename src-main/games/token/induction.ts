import { counted, defaultNames, displayName, listed, operand } from '../../base/words';
import type { Induction } from '../../core/argument';
import { nameOf } from '../../core/words';
import { winnerByLead, type TokenGame, type TokenPosition } from './rules';
import type { TokenAnalysis } from './solver/analysis';

const tex = String.raw;
const TERMS_SHOWN = 5;

/** Formulas number the vertices, which needs saying unless their names already do. */
export function rewardNotation(game: TokenGame): string {
  const { names, start } = game.spec;
  const rewards = 'Here w(i, j) is the reward for moving from vertex i to vertex j.';
  if (defaultNames(names.length).every((name, index) => name === names[index])) return rewards;
  return `${rewards} Vertices are numbered in the order of the table, so the start, ${game.name(start)}, is vertex ${start + 1}.`;
}

/** Backward induction on V(k, i), the lead that the mover can force from i in k plies. */
export function tokenInduction(analysis: TokenAnalysis): Induction<TokenPosition> {
  const { game } = analysis;
  const { plies: lastRow, vertex: start } = game.start;
  const margin = analysis.finalLead(game.start);
  const position = (plies: bigint, vertex: number): TokenPosition => ({ plies, vertex, scores: [0n, 0n] });
  return {
    lastRow,
    columns: game.spec.names,
    startColumn: start,
    firstPlayer: nameOf(game, 1),
    basis: {
      text: `Let V(k, i) be the lead that the mover can force from vertex i with k moves to go. With none left it is 0. Otherwise the mover collects a reward, and then the opponent is the mover. ${rewardNotation(game)}`,
      formulas: ['V(0,i) = 0', tex`V(k,i) = {\max_{j \ne i}\,[\,w(i,j) - V(k{-}1,j)\,]}`],
    },
    conclusion: {
      text: `The game starts on ${game.name(start)} with ${counted(lastRow, 'move')} to go and ${nameOf(game, 1)} to move, so that cell is the margin. ${margin === 0n ? `A tie goes to ${nameOf(game, 2)}, so ` : ''}${nameOf(game, winnerByLead(margin))} wins.`,
      formulas: [`V(${lastRow},${start + 1}) = ${game.plain(margin)} ${margin > 0n ? '>' : tex`\le`} 0`],
    },
    value: (row, column) => game.payoffsFor(analysis.forced(row, column))[0],
    working(row, column) {
      const ranked = analysis.ranked(position(row, column));
      const [best] = ranked;
      const isElided = ranked.length > TERMS_SHOWN;
      const shown = isElided
        ? ranked.slice(0, TERMS_SHOWN - 1)
        : ranked.toSorted((a, b) => game.vertexOf(a.move) - game.vertexOf(b.move));
      const terms = shown.map((option) => {
        const term = `${game.plain(option.reward)} - ${operand(game.plain(option.answer))}`;
        return option.gain === best.gain ? tex`{\underline{${term}}}` : `{${term}}`;
      });
      const tied = ranked.flatMap(({ move, gain }) => (gain === best.gain ? displayName(move) : []));
      const elision = isElided ? ` The best ${shown.length} of ${ranked.length} terms are shown.` : '';
      return {
        text: `From ${game.name(column)}, take each move’s reward less the value that it hands over in row ${row - 1n}. ${tied.length > 1 ? `The moves to ${listed(tied)} tie for` : `The move to ${tied[0]} gives`} the most.${elision}`,
        formulas: [
          tex`V(${row},${column + 1}) = \max\{${[...terms, ...(isElided ? [tex`\dots`] : [])].join(tex`,\allowbreak\ `)}\} = ${game.plain(best.gain)}`,
        ],
      };
    },
    position,
    sources: (row, column) =>
      analysis
        .ranked(position(row, column))
        .flatMap(({ move, gain }, _, [best]) => (gain === best.gain ? game.vertexOf(move) : [])),
    cellOf: ({ plies, vertex }) => ({ row: plies, column: vertex }),
  };
}
