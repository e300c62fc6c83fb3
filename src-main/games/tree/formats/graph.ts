// A tree as DOT, or as a list of arcs.
import { InputError } from '../../../base/errors';
import { exactText } from '../../../base/exact';
import { listed } from '../../../base/words';
import type { ArcList } from '../../../formats/graph';
import { dotString } from '../../../formats/names';
import { BARE_ARC } from '../../../formats/results';
import { quote } from '../../../formats/text';
import { buildTree, draftsOf, readingOrder, type Draft, type DraftMove } from '../draft';
import { looksLikePayoff, payoffText, placed, readPayoff } from '../payoff';
import { arcsOf, moveName, rootOf, type TreeSpec } from '../spec';
import { checkAlternation, readMover, readOdds, takeOddsFromNames } from './outline';

type Attributes = Partial<Record<string, string>>;

/** Drawings of game trees say who moves in a node's label. Names such as p1 are too often mere names. */
const MOVER_LABEL = /^(max|min|player ?[12]|chance|nature)$/i;

/** How `riposte tree` draws a node. */
const MOVER_BY_SHAPE: Partial<Record<string, string>> = { ellipse: '1', box: '2', diamond: 'chance' };

/** A leaf's `payoff`, or its label, or the value that a drawing by Riposte gives it. */
function payoffIn({ payoff, label = '' }: Attributes = {}): string | undefined {
  const winner = /(?:^|\\n)P([12]) wins(?:, value 0)?(?:\\n|$)/.exec(label)?.[1];
  const written = winner
    ? winner === '1'
      ? '1'
      : '-1'
    : (/(?:^|\\n|, )value (\(.*?\)|[-\d./]+)/.exec(label)?.[1] ?? label);
  return payoff ?? (looksLikePayoff(written) ? written : undefined);
}

/** A drawing puts a move's odds below its name. */
function takeOddsFromLastLine(move: DraftMove): void {
  const [, name, odds] = /^(.*)\\n([01]|0\.\d+|\d+\/[1-9]\d*)$/.exec(move.name ?? '') ?? [];
  if (odds && move.odds === undefined) [move.name, move.odds] = [name, readOdds(odds)];
}

/** Undefined if the arcs carry rewards or results, and so belong to another game. */
export function fromArcs({ vertices, arcs, drawing }: ArcList, notes: string[]): TreeSpec | undefined {
  if (!drawing && arcs.some(({ cell }) => cell !== BARE_ARC)) return undefined;
  const nodes = new Map(
    [...vertices].map(([name, line]): [string, Draft] => [name, { label: name, moves: [], line }]),
  );
  const roots = new Set(nodes.keys());
  for (const arc of drawing?.edges ?? arcs) {
    const attributes: Attributes = 'attributes' in arc ? arc.attributes : {};
    const { label, dir, probability, prob = probability, odds = prob } = attributes;
    if (dir === 'both')
      throw new InputError(`Line ${arc.line}: a move needs a direction. Write a digraph, with "->".`);
    const [from, to] = [nodes.get(arc.from), nodes.get(arc.to)];
    roots.delete(arc.to);
    if (from && to)
      from.moves.push({
        name: label ?? arc.to,
        odds: odds
          ? placed(
              () => `Line ${arc.line}`,
              () => readOdds(odds),
            )
          : undefined,
        to,
      });
  }
  const isPaid = hasPayoffs({ drawing });
  const isOwnDrawing = [...nodes.keys()].every(
    (name) =>
      /^n\d+$/.test(name) &&
      /\bvalue |P[12] wins|draw/.test(drawing?.nodes.get(name)?.attributes?.label ?? ''),
  );
  for (const [name, node] of nodes) {
    const { attributes } = drawing?.nodes.get(name) ?? {};
    const [{ player, label, xlabel, shape = 'ellipse' } = {}, payoff] = [
      attributes,
      node.moves.length === 0 ? payoffIn(attributes) : undefined,
    ];
    const shown = isOwnDrawing ? MOVER_BY_SHAPE[shape] : MOVER_LABEL.exec(label ?? name)?.[0];
    const said = player ?? (isPaid ? shown : undefined);
    if (said !== undefined) node.mover = readMover(said) ?? readMover(`p${said}`);
    else if (node.moves.some(({ odds }) => odds !== undefined)) node.mover = 'chance';
    if (node.mover === 'chance') node.moves.forEach(takeOddsFromLastLine);
    takeOddsFromNames(node);
    if (node.moves.length > 0 && attributes?.payoff !== undefined)
      notes.push(`The payoff of ${quote(name)} is not used, since the game goes on from there.`);
    if (player !== undefined && !node.mover)
      throw new InputError(`Line ${node.line}: player must be 1, 2 or chance; found ${quote(player)}.`);
    node.payoff =
      payoff === undefined
        ? undefined
        : placed(
            () => `Line ${node.line}`,
            () => readPayoff(payoff),
          );
    node.label = node.payoff || label === '' ? xlabel : (label?.split('\\n')[0] ?? name);
  }
  const [first = vertices.keys().next().value ?? '', second] = roots;
  if (second !== undefined)
    throw new InputError(`A game starts at one node, and no move leads to ${listed([...roots].map(quote))}.`);
  // Every node is reached from here, so that a cycle is found wherever it lies.
  const unreached = new Set(nodes.values());
  const root = nodes.get(first) ?? { moves: [] };
  const spec = buildTree(root);
  for (const { node } of readingOrder(root)) unreached.delete(node);
  if (unreached.size > 0) buildTree({ moves: [...unreached].map((to) => ({ to })) });
  if (spec.payoffs) return spec;
  checkAlternation(root);
  notes.push(`No leaf has a payoff, so play starts at ${quote(first)}, and whoever cannot move loses.`);
  return spec;
}

export const hasPayoffs = ({ drawing }: Pick<ArcList, 'drawing'>): boolean =>
  [...(drawing?.nodes.values() ?? [])].some(({ attributes }) => payoffIn(attributes) !== undefined);

export function writeTreeDot(spec: TreeSpec): string[] {
  const { movers, targets, labels, odds } = spec;
  const statement = (subject: string, attributes: Attributes): string =>
    `  ${subject} [${Object.entries(attributes)
      .flatMap(([key, value]) => (value === undefined ? [] : `${key}=${dotString(value)}`))
      .join(', ')}];`;
  const SHAPES = { 1: 'ellipse', 2: 'box', chance: 'diamond' };
  const lines = draftsOf(spec).flatMap(({ payoff, moves }, node) => {
    const id = (each: number): string => `n${rootOf(spec) - each}`;
    const mover = spec.payoffs && moves.length > 0 ? movers[node] : undefined;
    const arcs = arcsOf(spec, node).map((arc) => {
      const chance = odds.has(arc) ? exactText(odds.get(arc) ?? 0) : undefined;
      return statement(`${id(node)} -> ${id(targets[arc])}`, {
        label: moveName(spec, node, arc),
        odds: chance,
        xlabel: chance,
      });
    });
    // A leaf's label would be read as its payoff, so its name stands beside it.
    const own =
      moves.length === 0
        ? { label: payoff ? payoffText(payoff) : '', xlabel: labels.get(node), shape: 'plain' }
        : { label: labels.get(node) ?? '', player: mover?.toString(), shape: mover && SHAPES[mover] };
    return [...arcs.reverse(), statement(id(node), own)];
  });
  return ['digraph {', '  ordering=out;', '  game=tree;', ...lines.reverse(), '}'];
}
