import {
  parse,
  type ASTNode,
  type ClusterStatementASTNode,
  type DotASTNode,
  type EdgeASTNode,
  type LiteralASTNode,
} from '@ts-graphviz/ast';
import { InputError } from '../base/errors';
import { isNumber } from './cell';
import type { ArcList, DotGraph } from './graph';
import { MAX_DOT_BYTES, MAX_VERTICES } from './limits';
import { tidyName } from './names';
import type { ReadOptions } from './reading';
import { BARE_ARC, quantity } from './results';
import { quote } from './text';

type Attributes = Partial<Record<string, string>>;

const textOf = (literal: LiteralASTNode): string => tidyName(literal.value.replaceAll('\\\\', '\\'));
const lineOf = (node: ASTNode): number => node.location?.start.line ?? 1;

function attributesOf(nodes: readonly ASTNode[]): Attributes {
  return Object.fromEntries(
    nodes.flatMap((node) => (node.type === 'Attribute' ? [[node.key.value, textOf(node.value)]] : [])),
  );
}

/** The parser words its limits as advice about its own options, which a user cannot set. */
const PARSER_LIMITS = [
  [/nesting depth|nested too deeply/i, 'This DOT file is nested too deeply. Take out some of its brackets.'],
  [/edge chain/i, 'A chain of edges in this DOT file is too long. Split it into several statements.'],
  [/node count/i, 'This DOT file has too many statements. Give a game this large as a matrix.'],
] as const;

function parseDot(text: string): DotASTNode {
  if (text.length > MAX_DOT_BYTES)
    throw new InputError(`A DOT file may have at most ${MAX_DOT_BYTES / 2 ** 20} MiB.`);
  try {
    return parse(text.replace(/\r\n?/g, '\n'), { maxInputSize: 0, maxASTNodes: 2_000_000 });
  } catch (error) {
    const { message, cause } = error as Error & {
      cause?: { found?: string | null; location?: { start: { line: number } } };
    };
    const place = cause?.location ? `Line ${cause.location.start.line}: ` : '';
    if (cause?.found === null) throw new InputError(`${place}This DOT file ends too soon.`);
    if (cause?.found) {
      const advice = 'If Graphviz accepts it, save it with dot -Tcanon, and open that.';
      throw new InputError(`${place}Riposte cannot read this DOT at ${quote(cause.found)}. ${advice}`);
    }
    const limit = PARSER_LIMITS.find(([pattern]) => pattern.test(message))?.[1];
    throw new InputError(place + (limit ?? `Riposte cannot read this DOT. ${message}`));
  }
}

function addEdge({ nodes, edges }: DotGraph, edge: EdgeASTNode, defaults: Attributes): void {
  const [line, attributes] = [lineOf(edge), { ...defaults, ...attributesOf(edge.children) }];
  if (attributes.dir === 'back')
    throw new InputError(
      `Line ${line}: with dir=back an arc is written one way and drawn the other. Write it as it is meant.`,
    );
  const groups = edge.targets.map((target) =>
    (target.type === 'NodeRef' ? [target] : target.children).map(({ id }) => textOf(id)),
  );
  for (const name of groups.flat()) if (!nodes.has(name)) nodes.set(name, { line });
  if (attributes.style === 'invis') return;
  groups.slice(1).forEach((heads, step) => {
    if (edges.length + heads.length * groups[step].length > MAX_VERTICES ** 2)
      throw new InputError(`Line ${line}: this graph has too many arcs.`);
    for (const from of groups[step]) for (const to of heads) edges.push({ from, to, line, attributes });
  });
}

function addStatements(
  drawing: DotGraph,
  statements: readonly ClusterStatementASTNode[],
  inherited: Attributes,
): void {
  let defaults = inherited;
  for (const node of statements) {
    if (node.type === 'Node') {
      const { line = lineOf(node), attributes } = drawing.nodes.get(textOf(node.id)) ?? {};
      drawing.nodes.set(textOf(node.id), {
        line,
        attributes: { ...attributes, ...attributesOf(node.children) },
      });
    } else if (node.type === 'Edge') addEdge(drawing, node, defaults);
    else if (node.type === 'Subgraph') addStatements(drawing, node.children, defaults);
    else if (node.type === 'AttributeList' && node.kind === 'Edge')
      defaults = { ...defaults, ...attributesOf(node.children) };
  }
}

/** A label is what a reader of the drawing sees, so it comes before the weight, which steers the layout. */
function rewardOf(
  { attributes: { reward, label = '', weight }, line }: DotGraph['edges'][number],
  notes: Set<string>,
): string {
  if (reward !== undefined) return reward;
  if (isNumber(label) && weight !== undefined && weight !== label && Number(weight) !== Number(label))
    throw new InputError(
      `Line ${line}: the label ${quote(label)} and the weight ${quote(weight)} disagree about the reward.`,
    );
  const isLabelled = isNumber(label) || quantity(label) !== undefined;
  if (label && weight !== undefined)
    notes.add(
      isLabelled
        ? 'Rewards are taken from labels, not from weights.'
        : 'Rewards are taken from weights, not from labels.',
    );
  return isLabelled ? label : (weight ?? BARE_ARC);
}

/** Graphviz DOT. A number of `moves`, from the user or the file, says that the weights are rewards. */
export function readDot(text: string, options: ReadOptions, notes: string[]): ArcList {
  const [root, second] = parseDot(text).children.filter((node) => node.type === 'Graph');
  if (!root || second) throw new InputError('A DOT file must hold exactly one graph.');
  const drawing: DotGraph = { nodes: new Map(), edges: [] };
  addStatements(drawing, root.children, root.directed ? {} : { dir: 'both' });
  const attributes = attributesOf(
    root.children.flatMap((node): ASTNode[] =>
      node.type === 'AttributeList' && node.kind === 'Graph' ? node.children : [node],
    ),
  );
  const both = drawing.edges.flatMap((edge) =>
    edge.attributes.dir === 'both' ? [edge, { ...edge, from: edge.to, to: edge.from }] : edge,
  );
  const byEnds = new Map(both.map((edge) => [`${edge.from}\n${edge.to}`, edge]));
  // A strict graph has each edge once, however often it is written.
  const edges = root.strict ? [...byEnds.values()] : both;
  const hasRewards =
    (options.moves ?? attributes.moves) !== undefined ||
    edges.some(({ from, to }) => from !== to && byEnds.has(`${to}\n${from}`));
  const said = new Set(root.directed ? [] : ['The graph is undirected, so each edge counts both ways.']);
  if (!hasRewards && edges.some(({ attributes: { label, weight } }) => label ?? weight))
    said.add('The labels and weights of the arcs are left out.');
  const arcs = edges.map((edge) => ({ ...edge, cell: hasRewards ? rewardOf(edge, said) : BARE_ARC }));
  notes.push(...said);
  const nodes = [...drawing.nodes];
  return {
    vertices: new Map(nodes.map(([name, { line }]) => [name, line])),
    arcs,
    drawing,
    isOrdered: nodes.every(([, node]) => node.attributes),
    attributes,
  };
}
