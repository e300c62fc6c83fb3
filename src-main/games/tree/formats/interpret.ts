// The one way from a plain tree to a game. Captions are taken apart into fields; the fields then give the movers, the
// odds and the payoffs, in that order. What had to be assumed, and any numbers left unread, go into the notes.
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';

import type { ReadOptions } from '../../../formats/reading';
import { quote } from '../../../formats/text';
import { Question, type GameReading } from '../../file-formats';
import { buildTree, readingOrder, type Draft } from '../draft';
import { readEstimate, readPayoff } from '../payoff';
import type { TreeSpec } from '../spec';
import { isAmount, LOOSE_NUMBER, readCaption } from './caption';
import { moversOf, SHOWN_MOVER } from './movers';
import { takeOdds } from './odds';
import { choosePayoffs, NO_PAYOFFS, NUMBERED, payoffIn, type PayoffChoice } from './payoffs';
import {
  atNode,
  IDLE_FIELD,
  nodesOf,
  PAYOFF_FIELD,
  SET_FIELD,
  type PlainNode,
  type PlainTree,
} from './plain';
import { firstPlayer, treePreview, treeReading } from './preview';
import { withoutCommas, withoutThousands } from './thousands';

type Drafts = ReadonlyMap<PlainNode, Draft>;

/** Adds what a node shows to its fields. Those that it has already come first. */
function readCaptionOf(node: PlainNode): void {
  const { id, caption, fields } = node;
  if (caption === undefined && id === undefined) return;
  const { name, mover, numbers, fields: shown } = readCaption(caption ?? id ?? '');
  for (const [field, value] of Object.entries(shown)) fields[field] ??= value;
  if (mover) fields[SHOWN_MOVER] = mover;
  if (caption === undefined && numbers[0] === id) fields[NUMBERED] = id;
  else numbers.forEach((number, index) => (fields[index === 0 ? 'label' : `label${index + 1}`] ??= number));
  if (node.moves.length > 0) fields.name ??= caption === undefined ? id : name;
  node.id ??= name;
}

const setIn = ({ fields }: PlainNode): string | undefined =>
  Object.entries(fields).find(([field, value]) => value && SET_FIELD.test(field))?.[1];

function draftsFor(nodes: readonly PlainNode[]): Drafts {
  const drafts = new Map<PlainNode, Draft>(
    nodes.map((node) => [node, { label: node.fields.name, set: setIn(node), moves: [], line: node.line }]),
  );
  for (const [node, draft] of drafts)
    for (const { fields, caption, to, line } of node.moves) {
      const paid = Object.keys(fields).find((field) => PAYOFF_FIELD.test(field) || field === 'cost');
      if (paid)
        throw new InputError(`A move has a ${quote(paid)}, and Riposte reads payoffs only at the leaves.`);
      draft.moves.push({ name: fields.move ?? caption ?? to.id, to: drafts.get(to) ?? draft, line });
    }
  return drafts;
}

/** A drawing that marks only the root's children as MAX's means MIN to start. */
function inferFirst(root: PlainNode, drafts: Drafts, notes: string[]): void {
  const draft = drafts.get(root);
  const below = root.moves.filter(({ to }) => to.moves.length > 0);
  const isSecond = below.every(({ to }) => to.fields[SHOWN_MOVER] && drafts.get(to)?.mover === 1);
  if (!draft || draft.mover || below.length === 0 || !isSecond) return;
  draft.mover = 2;
  notes.push('MAX moves on the second level, so Player 2 (MIN) is taken to start.');
}

function takePayoffs(drafts: Drafts, { fields }: PayoffChoice, options: ReadOptions, notes: string[]): void {
  const leaves = [...drafts].filter(([{ moves }]) => moves.length === 0);
  const written = leaves.map(([node]) => atNode(node, () => payoffIn(node, fields)?.replaceAll('\n', ' ')));
  const texts = withoutThousands(written.join('\n'), options, notes).split('\n');
  leaves.forEach(([node, draft], index) => {
    if (texts[index]) draft.payoff = atNode(node, () => readPayoff(withoutCommas(texts[index], options)));
    else draft.label ??= node.id;
  });
}

/** Without payoffs the players alternate, so a file that says otherwise would get the wrong winner. */
function checkAlternation(root: Draft): void {
  for (const { node, turn } of readingOrder(root, 2))
    if (node.moves.length > 0 && node.mover && node.mover !== turn)
      throw new InputError(
        `${node.line ? `Line ${node.line}: in` : 'In'} a game without payoffs, Player 1 starts and the players alternate. Give each leaf a payoff to say who moves.`,
      );
}

function noteUnread(drafts: Drafts, { offers, fields }: PayoffChoice, notes: string[]): void {
  const isOdd = (field: string): boolean =>
    !fields.includes(field) && field !== LOOSE_NUMBER && !IDLE_FIELD.test(field);
  const unread = new Set([...offers.keys()].filter(isOdd));
  let hasInnerValues = false;
  let evenChance: Draft | undefined;
  for (const [node, draft] of drafts) {
    if (node.moves.length === 0) continue;
    hasInnerValues ||= [...fields, 'payoff'].some((field) => field !== NUMBERED && node.fields[field]);
    if (draft.mover === 'chance' && draft.moves.every(({ odds }) => odds === undefined)) evenChance ??= draft;
    for (const move of node.moves)
      for (const [field, value = ''] of Object.entries(move.fields))
        if (field !== 'move' && isAmount(value)) unread.add(field);
  }
  if (unread.size > 0) notes.push(`The numbers in ${listed([...unread].map(quote))} are left out.`);
  if (hasInnerValues) notes.push('Values at inner nodes are not used: they are worked out from the leaves.');
  if (evenChance) {
    const place = evenChance.line ? `, as on line ${evenChance.line}` : '';
    notes.push(`Where chance has no odds${place}, its moves are equally likely.`);
  }
}

/** The tree's shape and movers, for a preview while its payoffs are in doubt. */
function withBlankPayoffs(root: Draft, drafts: Drafts): TreeSpec {
  const all = [...drafts.values()];
  const count = all.reduce((most, { mover }) => Math.max(most, Number(mover) || 0), 2);
  for (const draft of all) draft.payoff = new Array<number>(count).fill(0);
  return buildTree(root);
}

interface Interpretation {
  readonly root: Draft;
  readonly drafts: Drafts;
  readonly choice: PayoffChoice;
  readonly players: readonly string[];
}

/** The tree as linked drafts, each with its line. They lack payoffs if the choice is still a question. */
export function draftTree(tree: PlainTree, options: ReadOptions): Interpretation {
  const { notes } = tree;
  const nodes = nodesOf(tree.root);
  nodes.forEach(readCaptionOf);
  const drafts = draftsFor(nodes);
  const players = [...(tree.players ?? [])];
  const movers = moversOf(nodes, players, notes);
  for (const [node, draft] of drafts) {
    draft.mover = movers.get(node);
    const { estimate } = node.fields;
    if (estimate && node.moves.length > 0) draft.estimate = atNode(node, () => readEstimate(estimate));
    if (node.moves.length > 0) takeOdds(node, draft);
  }
  const root = drafts.get(tree.root) ?? { moves: [] };
  const choice = choosePayoffs(nodes, tree.mayLackPayoffs, options.payoff, notes);
  if (choice.fields.length > 0) {
    root.mover ??= firstPlayer(options);
    inferFirst(tree.root, drafts, notes);
    takePayoffs(drafts, choice, options, notes);
  } else if (!choice.question) {
    for (const [node, draft] of drafts) {
      if (node.fields.player === undefined && draft.moves.every(({ odds }) => odds === undefined))
        draft.mover = undefined;
      if (node.moves.length === 0) draft.label ??= node.id;
    }
  }
  return { root, drafts, choice, players };
}

export function interpret(tree: PlainTree, options: ReadOptions): GameReading<TreeSpec> {
  const { notes, topLine, isExplicit } = tree;
  const { root, drafts, choice, players } = draftTree(tree, options);
  const payoff = {
    offers: [...choice.offers].map(([field, samples]) => ({ field, samples })),
    chosen: choice.question ? undefined : (choice.fields.at(-1) ?? NO_PAYOFFS),
  };
  if (choice.question) {
    const preview = { tree: { ...treePreview(withBlankPayoffs(root, drafts), false), payoff, topLine } };
    throw new Question(choice.question, 'payoff', { notes, preview });
  }
  const spec = buildTree(root, players);
  if (!spec.payoffs) checkAlternation(root);
  if (!spec.payoffs && !isExplicit) {
    const start = root.label ? `play starts at ${quote(root.label)}, and ` : '';
    notes.push(`No leaf has a payoff, so ${start}whoever cannot move loses.`);
  }
  noteUnread(drafts, choice, notes);
  return treeReading(spec, options, notes, { payoff, topLine }, !isExplicit);
}
