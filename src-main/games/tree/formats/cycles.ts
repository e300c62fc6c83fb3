// A graph that is to be played as it stands, cycles and all.
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import type { DotGraph } from '../../../formats/graph';
import type { ReadOptions, Settings } from '../../../formats/reading';
import { quote } from '../../../formats/text';
import type { GameReading } from '../../file-formats';
import { uniqueNames } from '../draft';
import { vertexNamed, type GraphSpec } from '../graph-game';
import { readCaption } from './caption';
import { NO_PAYOFFS } from './payoffs';
import { fieldName, PAYOFF_FIELD } from './plain';

/** Whether some vertex with no arc out seems to have a payoff. */
export function hasPayoffs({ nodes, edges }: DotGraph, options: ReadOptions): boolean {
  if (options.payoff !== undefined) return options.payoff !== NO_PAYOFFS;
  const tails = new Set(edges.map(({ from }) => from));
  const isPaid = (attributes: Settings): boolean => {
    const { numbers, fields } = readCaption(attributes.name === undefined ? (attributes.label ?? '') : '');
    return (
      numbers.length > 0 ||
      Object.keys({ ...attributes, ...fields }).some((key) => PAYOFF_FIELD.test(fieldName(key)))
    );
  };
  return [...nodes].some(([id, { attributes }]) => !tails.has(id) && isPaid(attributes));
}

/** Unless the start is given, it is the only vertex that no arc leads to, or else the first. */
export function readWithCycles({ nodes, edges }: DotGraph, options: ReadOptions): GameReading<GraphSpec> {
  if (nodes.size === 0) throw new InputError('The file holds no vertices.');
  const numbers = new Map([...nodes.keys()].map((id, number) => [id, number]));
  const names = uniqueNames(
    [...nodes].map(([id, { attributes }]) => attributes.name || attributes.label || id),
  );
  const arcs = names.map((): { name?: string; to: number }[] => []);
  for (const { from, to, attributes } of edges) {
    const name = attributes.move || attributes.label;
    const tail = numbers.get(from) ?? 0;
    const head = numbers.get(to) ?? 0;
    arcs[tail].push({ name, to: head });
    if (attributes.dir === 'both' && head !== tail) arcs[head].push({ name, to: tail });
  }
  const vertices = names.map((name, at) => ({
    name,
    moves: uniqueNames(arcs[at].map((arc) => arc.name || names[arc.to])).map(
      (move, index): [string, number] => [move, arcs[at][index].to],
    ),
  }));
  const heads = new Set(arcs.flat().map(({ to }) => to));
  const sources = [...numbers.values()].filter((at) => !heads.has(at) && arcs[at].length > 0);
  const usual = sources.length === 1 ? sources[0] : 0;
  const start = options.start === undefined ? usual : vertexNamed(vertices, options.start);
  const notes =
    options.start === undefined
      ? [`Play starts at ${quote(names[start])}, and whoever cannot move loses.`]
      : [];
  // A name that is spelt in two ways cuts the graph.
  const reached = new Set([start]);
  for (const at of reached) for (const { to } of arcs[at]) reached.add(to);
  const unreached = names.filter((_, at) => !reached.has(at));
  if (unreached.length > 0 && options.start === undefined)
    notes.push(`Play never reaches ${listed(unreached.map(quote))}.`);
  return { kind: 'game', spec: { kind: 'graph', vertices, start }, notes };
}
