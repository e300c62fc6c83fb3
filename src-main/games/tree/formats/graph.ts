// A tree as DOT, or as a list of arcs.
import { InputError } from '../../../base/errors';
import { typedOdds, typedText } from '../../../base/exact';

import { dotStatement, MOVER_SHAPES, setLines, TREE_FORMAT } from '../../../figures/writers/dot';
import type { ArcList, DotGraph } from '../../../formats/graph';
import { Undecided, type ReadOptions, type Settings } from '../../../formats/reading';
import { needsListing, playersText, readPlayers } from '../../../formats/players';
import { BARE_ARC } from '../../../formats/results';
import { quote } from '../../../formats/text';
import type { GameReading } from '../../file-formats';
import { buildTree, CycleError, draftsOf, type Draft } from '../draft';
import { payoffText } from '../payoff';
import { arcsOf, moveName, playerNames, rootOf, type TreeSpec } from '../spec';
import { isAmount, readCaption } from './caption';
import { hasPayoffs, readWithCycles } from './cycles';
import { withDrawnSets } from './drawn-sets';
import { checkPaid, olderForm, partNotes, upgrade } from './exported';
import { interpret } from './interpret';
import {
  fieldName,
  nodesOf,
  plainNode,
  severalRoots,
  type Fields,
  type PlainNode,
  type PlainTree,
} from './plain';

/** Graphviz's own attributes that may hold a number, or a word that could be mistaken. */
const LOOKS =
  /^(label|(head|tail)label|.*(size|width|color|pos|port|url|tooltip|rects)|label.+|font.+|height|margin|peripheries|sides|skew|distortion|orientation|gradientangle|minlen|len|.*lp|z|group|same.+|sortv|id|rank|style|comment)$/;

function fieldsOf(attributes: Settings): Fields {
  const entries = Object.entries(attributes).map(([key, value]) => [fieldName(key), value] as const);
  return Object.fromEntries(entries.filter(([field, value]) => value && !LOOKS.test(field)));
}

const only = (attributes: Settings, ...keys: string[]): Fields =>
  Object.fromEntries(keys.flatMap((key) => (attributes[key] ? [[key, attributes[key]]] : [])));

function drawingOf({ drawing, vertices, arcs }: ArcList): DotGraph {
  if (drawing) return drawing;
  const nodes = new Map([...vertices].map(([name, line]) => [name, { line, attributes: {} }]));
  return { nodes, edges: arcs.map((arc) => ({ ...arc, attributes: {} })), attributes: {} };
}

/** Takes out the words that stand beside a drawing. One such as MIN says who moves on its rank. */
function takeMarginalia(drawing: DotGraph, nodes: Map<string, PlainNode>, notes: string[]): void {
  const joined = new Set(drawing.edges.flatMap(({ from, to }) => [from, to]));
  const movers = new Map<string | undefined, string>();
  for (const [name, { attributes }] of drawing.nodes) {
    const { label = name, shape = '', style, rank } = attributes;
    const { mover } = readCaption(label);
    const isText = /^(plain|plaintext|none|note)$/.test(shape) && !isAmount(label);
    if (joined.has(name) || joined.size === 0 || !(mover || isText || style === 'invis')) continue;
    nodes.delete(name);
    if (mover && rank) movers.set(rank, mover);
    else if (style !== 'invis') notes.push(`${quote(label)} stands beside the tree, and is left out.`);
  }
  for (const [name, { fields }] of nodes) {
    const mover = movers.get(drawing.nodes.get(name)?.attributes.rank);
    if (mover) fields.role ??= mover;
  }
}

function findRoot(nodes: ReadonlyMap<string, PlainNode>): PlainNode {
  const heads = new Set([...nodes.values()].flatMap(({ moves }) => moves.map(({ to }) => to)));
  const roots = [...nodes].filter(([, node]) => !heads.has(node));
  if (roots.length > 1) throw severalRoots(roots.map(([name]) => name));
  const root = roots[0]?.[1] ?? [...nodes.values()][0] ?? plainNode();
  // What the root does not reach lies on a cycle or below one, and building it names the cycle.
  if (nodesOf(root).length < nodes.size) {
    const drafts = new Map(
      [...nodes].map(([label, node]): [PlainNode, Draft] => [node, { label, moves: [], line: node.line }]),
    );
    for (const [node, draft] of drafts)
      draft.moves = node.moves.map(({ to }) => ({ to: drafts.get(to) ?? draft }));
    buildTree({ moves: [...drafts.values()].map((to) => ({ to })) });
  }
  return root;
}

function graphTree(drawing: DotGraph, notes: string[]): PlainTree {
  const { format, payoffs, players, comment, label = '' } = drawing.attributes;
  const isExplicit = format === TREE_FORMAT;
  const nodes = new Map<string, PlainNode>();
  for (const [id, { line, attributes }] of drawing.nodes) {
    if (!isExplicit)
      nodes.set(id, { id, caption: attributes.label, fields: fieldsOf(attributes), moves: [], line });
    else if (!attributes.omitted)
      nodes.set(id, {
        fields: only(attributes, 'name', 'player', 'set', 'estimate', 'payoff'),
        moves: [],
        line,
      });
  }
  for (const { from, to, attributes } of drawing.edges) {
    const head = nodes.get(to);
    const caption = isExplicit
      ? undefined
      : attributes.label || attributes.taillabel || attributes.headlabel || attributes.xlabel;
    const fields = isExplicit ? only(attributes, 'move', 'odds') : fieldsOf(attributes);
    if (head && !attributes.set) nodes.get(from)?.moves.push({ caption, fields, to: head });
  }
  if (isExplicit) {
    notes.unshift(...partNotes(comment));
    for (const node of nodes.values()) {
      if (node.moves.length > 0) node.fields.payoff = undefined;
      if (payoffs !== 'none') checkPaid(node);
    }
  } else takeMarginalia(drawing, nodes, notes);
  const root = findRoot(nodes);
  // A title such as "MIN moves first" says so.
  const starter =
    /\b(max|min)\b(?: player)? (?:moves first|goes first|plays first|starts|to (?:move|play))/i.exec(
      label,
    )?.[1];
  if (!isExplicit && starter) root.fields.starter = starter;
  return {
    root,
    players: players ? readPlayers(players) : undefined,
    mayLackPayoffs: true,
    isExplicit,
    notes,
  };
}

/** Undefined if the arcs carry rewards or results, and so belong to another game. */
export function fromArcs(list: ArcList, options: ReadOptions): GameReading | undefined {
  if (!list.drawing && list.arcs.some(({ cell }) => cell !== BARE_ARC)) return undefined;
  const drawing = drawingOf(list);
  const mayRepeat = !olderForm(drawing) && !hasPayoffs(drawing, options);
  if (mayRepeat && options.cycles === 'true') return readWithCycles(drawing, options);
  try {
    return readAsTree(drawing, options);
  } catch (error) {
    if (!(error instanceof CycleError)) throw error;
    if (mayRepeat) throw new Undecided(error.message, 'cycles');
    throw options.cycles
      ? new InputError(`${error.message} Only a game with no payoffs may have a cycle.`)
      : error;
  }
}

function readAsTree(drawn: DotGraph, options: ReadOptions): GameReading<TreeSpec> | undefined {
  const notes: string[] = [];
  upgrade(drawn, notes);
  const drawing = drawn.attributes.format === TREE_FORMAT ? drawn : withDrawnSets(drawn, notes);
  // An edge with no direction is a move only in a true tree with payoffs, where the way from the root gives it one.
  const edge = drawing.edges.find(({ attributes }) => attributes.dir === 'both');
  const isTree = new Set(drawing.edges.map(({ to }) => to)).size === drawing.edges.length;
  const reading = !edge || isTree ? interpret(graphTree(drawing, notes), options) : undefined;
  if (edge && !reading?.spec.payoffs)
    throw new InputError(`Line ${edge.line}: a move needs a direction. Write a digraph, with "->".`);
  return reading;
}

/** How sure it is that a graph is meant as a tree: it says so, or it has payoffs. */
export function claimOn({ drawing }: ArcList): 'stated' | 'likely' | undefined {
  if (!drawing) return undefined;
  const nodes = [...drawing.nodes.values()].map(({ attributes }) => attributes);
  if (drawing.attributes.game === 'tree' || olderForm(drawing) || nodes.some(({ payoff }) => payoff))
    return 'stated';
  const showsPayoff = ({ label = '' }: Settings): boolean => {
    const { numbers, fields } = readCaption(label);
    return numbers.length > 0 || Object.keys(fields).length > 0;
  };
  return nodes.some(showsPayoff) ? 'likely' : undefined;
}

export function writeTreeDot(spec: TreeSpec): string[] {
  const idOf = (node: number): string => `n${rootOf(spec) - node}`;
  const lines = draftsOf(spec).flatMap(
    ({ payoff, moves, label: name, mover, set, estimate: guess }, node) => {
      const arcs = arcsOf(spec, node).map((arc) => {
        const chance = spec.odds.get(arc);
        const odds = chance === undefined ? undefined : typedOdds(chance);
        const move = moveName(spec, node, arc);
        return dotStatement(`${idOf(node)} -> ${idOf(spec.targets[arc])}`, [move, odds], { move, odds });
      });
      const paid = payoff && payoffText(payoff);
      const estimate = guess === undefined ? undefined : typedText(guess);
      const player = spec.payoffs && mover;
      const shape = moves.length === 0 ? 'plain' : player && MOVER_SHAPES[player];
      return [
        ...arcs.reverse(),
        dotStatement(idOf(node), [name, paid], { name, player, set, estimate, payoff: paid, shape }),
      ];
    },
  );
  const players = playerNames(spec);
  const members = [...spec.sets].map(([node, set]) => ({ id: idOf(node), set }));
  const payoffs = spec.payoffs ? '' : ', payoffs=none';
  return [
    'digraph {',
    `  graph [game=tree, format="${TREE_FORMAT}"${payoffs}, ordering=out];`,
    ...(needsListing(players) ? [dotStatement('graph', [], { players: playersText(players) })] : []),
    ...lines.reverse(),
    ...setLines(members.reverse()),
    '}',
  ];
}
