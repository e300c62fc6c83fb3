// The trees that Riposte exports as JSON or DOT. They state the game, so their captions are not read.
import { InputError } from '../../../base/errors';
import type { DotGraph } from '../../../formats/graph';
import { tidyName } from '../../../formats/names';
import type { Data } from '../../../formats/nested';
import { TREE_FORMAT } from '../../../figures/writers/dot';
import { isText } from './definitions';
import { plainNode, type Fields, type PlainNode, type PlainTree } from './plain';

export const partNotes = (leftOut: string | undefined): string[] =>
  leftOut ? [`This tree is part of a larger game. ${tidyName(leftOut).slice(0, 500)}`] : [];

/** A worksheet has no payoffs, and must not pass for a game that needs none. */
export function checkPaid({ moves, fields, line }: PlainNode): void {
  if (moves.length > 0 || fields.payoff) return;
  throw new InputError(
    `${line ? `Line ${line}: this` : 'This'} tree was exported without the payoff at a leaf, so it cannot be solved.`,
  );
}

/** Undefined unless the data is Riposte's own record of a tree. */
export function recordedTree(top: Data): PlainTree | undefined {
  const isRecord = (data: Data): data is Map<string, Data> =>
    data instanceof Map && ['label', 'value', 'winner', 'mover', 'children'].every((key) => data.has(key));
  if (!isRecord(top)) return undefined;
  const textAt = (record: Map<string, Data>, key: string): string | undefined => {
    const value = record.get(key);
    return isText(value) && value !== '' ? value : undefined;
  };
  const waiting: [PlainNode, Map<string, Data>][] = [[plainNode(), top]];
  for (const [node, record] of waiting) {
    const children = record.get('children');
    const payoffs = record.get('payoffs');
    if (!Array.isArray(children) || !children.every(isRecord)) return undefined;
    node.fields.name = textAt(record, 'label');
    node.fields.player = textAt(record, 'mover');
    node.fields.set = textAt(record, 'set');
    node.fields.estimate = textAt(record, 'estimate');
    if (children.length === 0 && Array.isArray(payoffs))
      node.fields.payoff = `(${payoffs.filter(isText).join(', ')})`;
    for (const child of children) {
      const to = plainNode();
      node.moves.push({ fields: { move: textAt(child, 'name'), odds: textAt(child, 'odds') }, to });
      waiting.push([to, child]);
    }
    checkPaid(node);
  }
  const players = top.get('players');
  return {
    root: waiting[0][0],
    players: Array.isArray(players) ? players.filter(isText) : undefined,
    mayLackPayoffs: false,
    isExplicit: true,
    notes: partNotes(textAt(top, 'leftOut')),
  };
}

const WORTH = /^(?:P([12]) wins|(draw))?(?:(?:^|, )value (\(.*\)|[-\d./]+))?$/;
const PLAYER_BY_SHAPE: Fields = { ellipse: '1', box: '2', diamond: 'chance' };

/** A caption is a name, what the node is worth, and a note. Any of them may be missing. */
function worthIn(label: string): { name?: string; winner?: string; value?: string } {
  const lines = label.split('\n', 2);
  const at = lines.findLastIndex((line) => line !== '' && WORTH.test(line));
  const [, winner, draw, value] = WORTH.exec(lines[at] ?? '') ?? [];
  return { name: at === 1 ? lines[0] : undefined, winner: winner ?? draw, value };
}

/** A drawing by `riposte tree` showed the game only in its captions and shapes. */
function stateDrawing({ nodes, edges }: DotGraph, notes: string[]): void {
  const worths = [...nodes.values()].map((node) => ({ node, ...worthIn(node.attributes.label ?? '') }));
  // Beside a winner, a value is a lead if it always has that player's sign. Otherwise it is a Grundy value.
  const areLeads = worths.every(
    ({ winner, value }) => !winner || (value !== undefined && (winner === '1') === !/^(-|0$)/.test(value)),
  );
  const byWinner: Fields = { 1: '1', 2: '-1', draw: '0' };
  for (const { node, name, winner = '', value } of worths) {
    const { shape = 'ellipse' } = node.attributes;
    const payoff = areLeads ? value : byWinner[winner];
    node.attributes = {
      name,
      payoff,
      player: PLAYER_BY_SHAPE[shape],
      omitted: shape === 'plaintext' ? 'true' : undefined,
    };
  }
  for (const edge of edges) {
    const [move, odds] = (edge.attributes.label ?? '').split('\n');
    edge.attributes = { move, odds };
  }
  if (worths.some(({ winner, value }) => !winner && value && !value.startsWith('(')))
    notes.push('This drawing has only Player 1’s payoffs. Player 2’s are taken to be their negatives.');
}

/** A tree that was saved as DOT had its names and payoffs in its labels. */
function stateGame({ nodes, edges }: DotGraph): void {
  for (const node of nodes.values()) {
    const { label, xlabel, shape, player } = node.attributes;
    node.attributes = shape === 'plain' ? { name: xlabel, payoff: label } : { name: label, player };
  }
  for (const edge of edges) edge.attributes = { move: edge.attributes.label, odds: edge.attributes.odds };
}

/** Which of the two kinds of DOT file that version 2 wrote this is, if either. */
export function olderForm({ id, nodes, attributes }: DotGraph): 'drawing' | 'game' | undefined {
  const { ordering, labelloc, game, format } = attributes;
  if (format || ordering !== 'out' || ![...nodes.keys()].every((name) => /^n\d+(more)?$/.test(name)))
    return undefined;
  if (game === 'tree') return 'game';
  return id === 'tree' && labelloc === 't' ? 'drawing' : undefined;
}

/** Gives an older file the attributes that Riposte writes today. */
export function upgrade(drawing: DotGraph, notes: string[]): void {
  const form = olderForm(drawing);
  if (form === undefined) return;
  if (form === 'drawing') stateDrawing(drawing, notes);
  else stateGame(drawing);
  const isPaid =
    form === 'drawing' || [...drawing.nodes.values()].some(({ attributes }) => attributes.payoff);
  drawing.attributes = { ...drawing.attributes, format: TREE_FORMAT, payoffs: isPaid ? undefined : 'none' };
}
