import {
  parse,
  type ASTNode,
  type ClusterStatementASTNode,
  type DotASTNode,
  type EdgeASTNode,
  type LiteralASTNode,
} from '@ts-graphviz/ast';
import { InputError } from '../base/errors';
import { outsideFormulas } from '../base/maths/text';
import { isNumber } from './cell';
import type { ArcList, DotEdge, DotGraph } from './graph';
import { MAX_DOT_BYTES, MAX_VERTICES } from './limits';
import { tidyName } from './names';
import type { ReadOptions } from './reading';
import { BARE_ARC, quantity } from './results';
import { quote } from './text';

type Attributes = Partial<Record<string, string>>;

const textOf = (literal: LiteralASTNode): string => tidyName(literal.value.replaceAll('\\\\', '\\'));
const lineOf = (node: ASTNode): number => node.location?.start.line ?? 1;

const ENTITIES: Attributes = {
  amp: '&',
  lt: '<',
  gt: '>',
  quot: '"',
  apos: "'",
  nbsp: ' ',
  minus: '−',
  infin: '∞',
  alpha: 'α',
  beta: 'β',
};

function entityText(whole: string, name: string): string {
  const code = name[0] === '#' ? Number(`0${name.slice(1)}`) : NaN;
  if (code <= 0x10ffff) return String.fromCodePoint(code);
  return Object.hasOwn(ENTITIES, name) ? (ENTITIES[name] ?? '') : whole;
}

/** Graphviz's escapes. A formula typed by hand keeps its single backslashes, so `$\lambda$` holds no line break. */
const withEscapesRead = (text: string): string =>
  text.replace(/\\([^$])/g, (_, letter: string) => ('nlrN'.includes(letter) ? '\n' : letter));

/** The lines of text that Graphviz shows for a label. Undefined for `\N`, which stands for the node's name. */
function shownText({ value, quoted }: LiteralASTNode): string | undefined {
  if (value === '\\N') return undefined;
  const text =
    quoted === 'html'
      ? value
          .replace(/\s+/g, ' ')
          .replace(/<(\/?\w*)[^<>]*>/g, (_, tag: string) => (/^(br|\/td)$/i.test(tag) ? '\n' : ''))
      : outsideFormulas(value, withEscapesRead);
  const lines = text.replace(/&(\w+|#\d+|#x[\da-f]+);/gi, entityText).split('\n');
  return lines.map(tidyName).filter(Boolean).join('\n');
}

function attributesOf(nodes: readonly ASTNode[]): Attributes {
  const attributes = nodes.filter((node) => node.type === 'Attribute');
  return Object.fromEntries(
    attributes.map(({ key, value }) => [
      key.value,
      key.value.endsWith('label') ? shownText(value) : textOf(value),
    ]),
  );
}

/** Those of a graph or a subgraph itself. */
const graphAttributes = (statements: readonly ASTNode[]): Attributes =>
  attributesOf(
    statements.flatMap((node): ASTNode[] =>
      node.type === 'AttributeList' && node.kind === 'Graph' ? node.children : [node],
    ),
  );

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

/** What a statement takes from those before it. */
interface Scope {
  readonly node: Attributes;
  readonly edge: Attributes;
  readonly rank?: string;
}

class DrawingBuilder {
  readonly nodes: DotGraph['nodes'] = new Map();
  readonly edges: DotEdge[] = [];
  /** The nodes that have a statement of their own. */
  readonly declared = new Set<string>();
  private readonly byEnds = new Map<string, DotEdge>();
  private ranks = 0;

  constructor(private readonly isStrict: boolean) {}

  addStatements(statements: readonly ClusterStatementASTNode[], outer: Scope): void {
    let scope = outer;
    if (graphAttributes(statements).rank) scope = { ...scope, rank: String(++this.ranks) };
    for (const statement of statements) {
      if (statement.type === 'Node') {
        this.addNode(statement.id, scope, attributesOf(statement.children));
        this.declared.add(textOf(statement.id));
      } else if (statement.type === 'Edge') this.addEdges(statement, scope);
      else if (statement.type === 'Subgraph') this.addStatements(statement.children, scope);
      else if (statement.type === 'AttributeList' && statement.kind !== 'Graph') {
        const kind = statement.kind === 'Node' ? 'node' : 'edge';
        scope = { ...scope, [kind]: { ...scope[kind], ...attributesOf(statement.children) } };
      }
    }
  }

  /** A node takes the defaults that hold where it is first mentioned. */
  private addNode(id: LiteralASTNode, { node: defaults, rank }: Scope, own?: Attributes): string {
    const name = textOf(id);
    if (name === 'subgraph' && !id.quoted)
      throw new InputError(`Line ${lineOf(id)}: leave out the word "subgraph" after an arrow.`);
    const node = this.nodes.get(name) ?? { line: lineOf(id), attributes: defaults };
    if (own ?? rank) node.attributes = { ...node.attributes, ...own, ...(rank && { rank }) };
    this.nodes.set(name, node);
    return name;
  }

  private addEdges(statement: EdgeASTNode, scope: Scope): void {
    const line = lineOf(statement);
    const own = attributesOf(statement.children);
    const attributes = { ...scope.edge, ...own };
    if (attributes.dir === 'back')
      throw new InputError(
        `Line ${line}: with dir=back an arc is written one way and drawn the other. Write it as it is meant.`,
      );
    const groups = statement.targets.map((target) =>
      (target.type === 'NodeRef' ? [target] : target.children).map(({ id }) => this.addNode(id, scope)),
    );
    if (/\binvis/.test(attributes.style ?? '')) return;
    groups.slice(1).forEach((heads, step) => {
      if (this.edges.length + heads.length * groups[step].length > MAX_VERTICES ** 2)
        throw new InputError(`Line ${line}: this graph has too many arcs.`);
      for (const from of groups[step])
        for (const to of heads) this.addEdge({ from, to, line, attributes }, own);
    });
  }

  /** A strict graph has each edge once, however often it is written. */
  private addEdge(edge: DotEdge, own: Attributes): void {
    const ends = edge.attributes.dir === 'both' ? [edge.from, edge.to].sort() : [edge.from, edge.to];
    const earlier = this.byEnds.get(ends.join('\n'));
    if (earlier) earlier.attributes = { ...earlier.attributes, ...own };
    else this.edges.push(edge);
    if (this.isStrict && !earlier) this.byEnds.set(ends.join('\n'), edge);
  }
}

/** A label is what a reader of the drawing sees, so it comes before the weight, which steers the layout. */
function rewardOf({ attributes: { reward, label = '', weight }, line }: DotEdge, notes: Set<string>): string {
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
  const builder = new DrawingBuilder(root.strict);
  builder.addStatements(root.children, { node: {}, edge: root.directed ? {} : { dir: 'both' } });
  const attributes = graphAttributes(root.children);
  const drawing = { id: root.id?.value, nodes: builder.nodes, edges: builder.edges, attributes };
  const edges = drawing.edges.flatMap((edge) =>
    edge.attributes.dir === 'both' ? [edge, { ...edge, from: edge.to, to: edge.from }] : edge,
  );
  const byEnds = new Set(edges.map((edge) => `${edge.from}\n${edge.to}`));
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
    isOrdered: builder.declared.size === nodes.length,
    attributes,
  };
}
