import { counted, listed } from '../../base/words';
import type { Remark } from '../../core/solved';
import type { Standing } from '../../core/value';
import { mexSentence, nameOf } from '../../core/words';
import { parityRuleMoves } from './parity-rule';
import type { ThronesGame, ThronesPosition } from './rules';
import type { Oracle } from './solver/oracle';
import { RULE_SETS } from './spec';
import { sizeOf, without, type VertexSet } from './vertex-set';

function outlook(game: ThronesGame, oracle: Oracle, { left, turn }: ThronesPosition): Remark[] {
  const { moverWins, grundy } = oracle.standing(left);
  if (moverWins === undefined) return [];
  const moves = game.arcs.deletable(left, oracle.rules);
  const options = moves.map((x) => oracle.standing(without(left, x)));
  const winning = moves.filter((_, index) => options[index].moverWins === false).map((x) => game.name(x));
  const isOnly = winning.length === 1 && options.every((option) => option.moverWins !== undefined);
  const upshot = moverWins
    ? `${nameOf(game, turn)} wins by leaving value 0: ${isOnly ? 'only ' : ''}${listed(winning)} ${winning.length === 1 ? 'does' : 'do'} that.`
    : `No move reaches value 0, so whatever ${nameOf(game, turn)} deletes, the opponent wins.`;
  const working = mexSentence('This position', grundy, options);
  return [
    { heading: working ? 'The Grundy value' : 'Who wins', text: working ? `${working} ${upshot}` : upshot },
  ];
}

function theorems(game: ThronesGame, left: VertexSet): Remark[] {
  const remarks: Remark[] = [];
  const size = sizeOf(left);
  const nearSource = game.arcs.nearSources(left).at(0);
  if (nearSource) {
    const vertex = game.name(nearSource.vertex);
    const conqueror = game.name(nearSource.conqueror);
    remarks.push({
      heading: 'Theorem: score n − 2',
      text: `${vertex} has score ${size - 2}: it beats all but ${conqueror}. Deleting ${conqueror} makes it a source, and so the only king.`,
    });
  }
  const top = sizeOf(game.arcs.topComponent(left));
  if (top < size) {
    const rest = RULE_SETS[game.spec.rules].onlyKings
      ? 'The rest never matter.'
      : 'Deleting one of the rest is a pass.';
    remarks.push({
      heading: 'Theorem: the top strong component',
      text: `A group of ${top} vertices beats the other ${counted(size - top, 'vertex', 'vertices')}, so every king is in it. ${rest}`,
    });
  }
  return remarks;
}

function parityRule(game: ThronesGame, oracle: Oracle, left: VertexSet): Remark {
  const moves = parityRuleMoves(game.arcs, left);
  const after = (x: number): Standing => oracle.standing(without(left, x));
  const names = (vertices: number[]): string => listed(vertices.map((x) => game.name(x)));
  const winning = moves.filter((x) => after(x).moverWins === false);
  const judgement = (): string => {
    if (oracle.standing(left).moverWins === false) return 'No move wins here.';
    if (moves.some((x) => after(x).moverWins === undefined)) return 'Whether that wins is not known.';
    if (winning.length === moves.length) return moves.length === 1 ? 'That wins.' : 'Each of them wins.';
    if (winning.length > 0) return `Only ${names(winning)} ${winning.length === 1 ? 'wins' : 'win'}.`;
    return `${moves.length === 1 ? 'That loses' : 'Each of them loses'}, although the position is won.`;
  };
  return {
    heading: 'The parity rule',
    text:
      'A rule of thumb: if an even number of vertices beat a top scorer, delete it; otherwise delete a king that beats it. ' +
      `Here it offers ${names(moves)}. ${judgement()}`,
  };
}

export function explainThrones(game: ThronesGame, oracle: Oracle, position: ThronesPosition): Remark[] {
  const { left } = position;
  if (game.arcs.source(left) !== undefined) {
    const text =
      'A lone king is a source: it beats every other vertex. With no move left, the Grundy value is 0.';
    return [{ heading: 'Theorem: the lone king', text }];
  }
  return [...outlook(game, oracle, position), ...theorems(game, left), parityRule(game, oracle, left)];
}
