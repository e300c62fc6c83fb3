import {
  parse,
  type ASTNode,
  type ClusterStatementASTNode,
  type DotASTNode,
  type EdgeASTNode,
  type LiteralASTNode,
} from '@ts-graphviz/ast';
import { InputError } from '../base/errors';
import { ArcGraph } from './arc-graph';
import { isNumber } from './cell';
import type { Graph } from './graph';
import { MAX_DOT_BYTES } from './limits';
import { tidyName } from './names';
import type { ReadOptions } from './reading';
import { BARE_ARC } from './results';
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
    if (cause?.found === null) throw new InputError(`${place}This is not valid DOT. The file ends too soon.`);
    if (cause?.found)
      throw new InputError(`${place}This is not valid DOT. ${quote(cause.found)} is unexpected.`);
    const limit = PARSER_LIMITS.find(([pattern]) => pattern.test(message))?.[1];
    throw new InputError(place + (limit ?? `This is not valid DOT. ${message}`));
  }
}

function rewardOf({ reward, label, weight }: Attributes, line: number): string {
  if (reward !== undefined) return reward;
  if (label === undefined || !isNumber(label)) return weight ?? BARE_ARC;
  if (weight === undefined || weight === label || Number(weight) === Number(label)) return label;
  throw new InputError(
    `Line ${line}: the label ${quote(label)} and the weight ${quote(weight)} disagree about the reward.`,
  );
}

function addEdge(graph: ArcGraph, edge: EdgeASTNode, defaults: Attributes): void {
  const line = lineOf(edge);
  const attributes = { ...defaults, ...attributesOf(edge.children) };
  if (attributes.dir === 'back') {
    throw new InputError(
      `Line ${line}: with dir=back an arc is written one way and drawn the other. Write it as it is meant.`,
    );
  }
  const cell = rewardOf(attributes, line);
  const groups = edge.targets.map((target) =>
    (target.type === 'NodeRef' ? [target] : target.children).map(({ id }) => textOf(id)),
  );
  for (const name of groups.flat()) graph.addVertex(name, line);
  if (attributes.style === 'invis') return;
  groups.slice(1).forEach((heads, step) => {
    for (const tail of groups[step]) {
      for (const head of heads) {
        graph.addArc(tail, head, cell, line);
        if (attributes.dir === 'both') graph.addArc(head, tail, cell, line);
      }
    }
  });
}

function addStatements(
  graph: ArcGraph,
  statements: readonly ClusterStatementASTNode[],
  inherited: Attributes,
): void {
  let defaults = inherited;
  for (const node of statements) {
    if (node.type === 'Node') graph.declareVertex(textOf(node.id), lineOf(node));
    else if (node.type === 'Edge') addEdge(graph, node, defaults);
    else if (node.type === 'Subgraph') addStatements(graph, node.children, defaults);
    else if (node.type === 'AttributeList' && node.kind === 'Edge')
      defaults = { ...defaults, ...attributesOf(node.children) };
  }
}

/** Where no pair has both its arcs, weights and labels are only for the drawing. */
function bareIfOneWay(graph: Graph): Graph {
  const n = graph.names.length;
  const isArc = (index: number): boolean => index % (n + 1) !== 0 && graph.cells[index] !== '';
  if (graph.cells.some((_, index) => isArc(index) && isArc((index % n) * n + Math.floor(index / n))))
    return graph;
  return { ...graph, cells: graph.cells.map((cell, index) => (isArc(index) ? BARE_ARC : cell)) };
}

/** Graphviz DOT. A number of `moves`, from the user or the file, says that the weights are rewards. */
export function readDot(text: string, options: ReadOptions): Graph {
  const [root, second] = parseDot(text).children.filter((node) => node.type === 'Graph');
  if (!root || second) throw new InputError('A DOT file must hold exactly one graph.');
  const graph = new ArcGraph();
  addStatements(graph, root.children, root.directed ? {} : { dir: 'both' });

  const attributes = attributesOf(
    root.children.flatMap((node): ASTNode[] =>
      node.type === 'AttributeList' && node.kind === 'Graph' ? node.children : [node],
    ),
  );
  const findings = [
    root.directed
      ? 'This is a Graphviz digraph.'
      : 'This Graphviz graph is undirected, so each edge counts both ways.',
  ];
  const drawn = { ...graph.finish(findings), attributes };
  return (options.moves ?? attributes.moves) === undefined ? bareIfOneWay(drawn) : drawn;
}
