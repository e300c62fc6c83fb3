// Trees in JSON: inside a study, and as `riposte tree` exports any game.
import * as v from 'valibot';
import { InputError } from '../../../base/errors';
import { exactText } from '../../../base/exact';
import { readValue } from '../../../formats/cell';
import { gameFields } from '../../../formats/json';
import { tidyName } from '../../../formats/names';
import { quote } from '../../../formats/text';
import type { JsonForm } from '../../kind';
import { buildTree, draftsOf, type Draft } from '../draft';
import { payoffText, readPayoff } from '../payoff';
import type { TreeSpec } from '../spec';
import { fitsLists, LIST_START, readList, writeList } from './list';
import { readOutline } from './outline';

const MOVER = v.picklist([1, 2, 'chance']);
const optionalText = v.nullish(v.string());

const STORED = v.union([
  v.object({ text: v.string() }),
  v.object({
    /** Every move leads to an earlier node, and the root is the last. */
    nodes: v.pipe(
      v.array(
        v.object({
          mover: v.optional(MOVER),
          label: v.optional(v.string()),
          payoff: v.optional(v.string()),
          moves: v.optional(
            v.array(v.object({ name: v.optional(v.string()), odds: v.optional(v.string()), to: v.number() })),
            [],
          ),
        }),
      ),
      v.nonEmpty(),
    ),
  }),
]);

/** A list or an outline, as the user types them. */
export function readTyped(text: string): TreeSpec {
  if (/^\s*(EFG\s+2\s|(strict\s+)?digraph\b[^:\n]*\{)/.test(text))
    throw new InputError('This pane takes nested lists or an outline. Use Open… for a DOT or Gambit file.');
  return LIST_START.test(text) ? readList(text) : readOutline(text);
}

export const isPlain = (spec: TreeSpec): boolean =>
  spec.names.size + spec.labels.size === 0 && fitsLists(spec);

const MOST_KEPT_LETTERS = 100_000;

/** Keeps a short text with its tree, so that the user's own layout and comments stay. */
export const withText = (spec: TreeSpec, text: string): TreeSpec =>
  text.length > MOST_KEPT_LETTERS ? spec : { ...spec, text };

export const treeJson: JsonForm<TreeSpec> = {
  write(spec) {
    if (spec.text !== undefined || isPlain(spec)) return { text: spec.text ?? writeList(spec) };
    const nodes = draftsOf(spec).map(({ mover, label, payoff, moves }, node) => ({
      mover,
      label,
      payoff: payoff && payoffText(payoff),
      moves: payoff
        ? undefined
        : moves.map(({ name, odds }, index) => ({
            name,
            odds: odds === undefined ? undefined : exactText(odds),
            to: spec.targets[spec.starts[node] + index],
          })),
    }));
    return { nodes };
  },
  read(json) {
    const stored = gameFields(STORED, json);
    if ('text' in stored) return withText(readTyped(stored.text), stored.text);
    const nodes: Draft[] = [];
    for (const { mover, label, payoff, moves } of stored.nodes) {
      if (moves.some(({ to }) => !nodes[to]))
        throw new InputError(`A move of node ${nodes.length} leads to no earlier node.`);
      const read = moves.map(({ name, odds, to }) => ({
        name,
        odds: odds === undefined ? undefined : readValue(odds),
        to: nodes[to],
      }));
      nodes.push({
        mover,
        label,
        payoff: payoff === undefined ? undefined : readPayoff(payoff),
        moves: read,
      });
    }
    return buildTree(nodes[nodes.length - 1]);
  },
};

const RECORD = v.object({
  children: v.optional(v.array(v.unknown()), []),
  label: optionalText,
  name: optionalText,
  odds: optionalText,
  leftOut: optionalText,
  mover: v.nullish(MOVER),
  value: v.nullish(v.union([v.string(), v.number()])),
  winner: v.nullish(v.picklist([1, 2, 'draw'])),
  payoffs: v.nullish(v.tuple([v.string(), v.string()])),
});
type TreeEntry = v.InferOutput<typeof RECORD>;

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    throw new InputError(`This tree is not valid JSON: ${tidyName((error as Error).message)}.`);
  }
}

export function readRecord(text: string, notes: string[]): TreeSpec {
  const entryFor = (json: unknown): { record: TreeEntry; node: Draft } => {
    const record = gameFields(RECORD, json);
    return {
      record,
      node: { mover: record.mover ?? undefined, label: record.label ?? undefined, moves: [] },
    };
  };
  const entries = [entryFor(parsed(text))];
  for (const { record, node } of entries)
    for (const child of record.children.map(entryFor)) {
      const { name, label, odds } = child.record;
      node.moves.push({
        name: name ?? label ?? undefined,
        odds: odds ? readValue(odds) : undefined,
        to: child.node,
      });
      entries.push(child);
    }
  const leaves = entries.filter(({ record }) => record.children.length === 0);
  // In a game that the last move decides, `value` is a Grundy value, and 0 at every end.
  const goesByWinner = leaves.every(({ record }) => !Number(record.value) && record.winner);
  for (const {
    record: { payoffs, value, winner },
    node,
  } of leaves) {
    if (payoffs) node.payoff = [readValue(payoffs[0]), readValue(payoffs[1])];
    else if (goesByWinner) node.payoff = [winner === 'draw' ? 0 : winner === 1 ? 1 : -1];
    else if (value !== null && value !== undefined) node.payoff = [readValue(String(value))];
    else
      throw new InputError(`A leaf of this tree${node.label ? `, ${quote(node.label)},` : ''} has no value.`);
  }
  const { leftOut } = entries[0].record;
  if (leftOut) notes.push(`This tree is part of a larger game. ${tidyName(leftOut)}`);
  return buildTree(entries[0].node);
}
