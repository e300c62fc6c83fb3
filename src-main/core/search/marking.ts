// Marks a learner's own run of a search.
import { InputError } from '../../base/errors';
import { compare, type Exact } from '../../base/exact';
import { listed } from '../../base/words';
import { readValue, splitPair } from '../../formats/cell';
import { DRAWN, type Player } from '../rules';
import { follow, type TreeNode } from '../tree/node';
import { stepsOf } from './run';
import { itemsOf, pathOf, type Searcher, type SearchStep, type Visit } from './steps';
import { alphaText, betaText, Teller } from './telling';

/** What the learner has written at one node, as typed. */
export interface Entry {
  readonly value?: string;
  readonly alpha?: string;
  readonly beta?: string;
  /** Whether the move that leads here is struck out. */
  readonly isCut?: boolean;
}

/** The first step at which the learner's working and the search part. */
export interface Slip {
  readonly node: TreeNode;
  readonly step: SearchStep;
  /** Whether something is only missing. */
  readonly isOmission: boolean;
  readonly text: string;
}

/** Undefined for an infinity of that sign, and `null` for anything else that is no number. */
function numberIn(text: string, infinity: '-' | '+'): Exact | undefined | null {
  const sign = /^([-−+]?)\s*(∞|inf(inity)?|oo)$/i.exec(text.trim())?.[1];
  if (sign !== undefined) return /[-−]/.test(sign) === (infinity === '-') ? undefined : null;
  try {
    return readValue(text);
  } catch (error) {
    if (error instanceof InputError) return null;
    throw error;
  }
}

function isSame(text: string, wanted: Exact | undefined, infinity: '-' | '+' = '+'): boolean {
  const found = numberIn(text, infinity);
  return found === undefined || wanted === undefined
    ? found === wanted
    : found !== null && compare(found, wanted) === 0;
}

function partsOf(text: string, isPair: boolean): { sign: string; parts: string[] } {
  const [, sign = '', rest] = /^\s*([<>]=?|[≤≥])?(.*)$/s.exec(text) ?? [];
  return { sign, parts: isPair ? splitPair(rest) : [rest] };
}

const isReadable = (text: string, isPair: boolean): boolean =>
  partsOf(text, isPair).parts.every((part) => numberIn(part, '+') !== null || numberIn(part, '-') !== null);

/** A bound may be written with its sign or without, but not with the wrong one. */
function isValue(text: string, { value = DRAWN, isFloor, isCeiling }: Visit, isPair: boolean): boolean {
  const { sign, parts } = partsOf(text, isPair);
  const fitsSign = sign === '' || (/[<≤]/.test(sign) ? isCeiling : isFloor);
  return (
    fitsSign && parts.length === (isPair ? 2 : 1) && parts.every((part, side) => isSame(part, value[side]))
  );
}

/** What is wrong with the numbers at a node that the search is leaving, if anything. */
function faultAt(
  { visit, above }: SearchStep,
  entry: Entry,
  teller: Teller,
  isPair: boolean,
): Pick<Slip, 'text' | 'isOmission'> | undefined {
  // Some courses test for a cut before they move α or β, so the window that a node inherits is right at a cut too.
  const mayBeUnmoved = (own: Player, bound?: Exact): boolean =>
    visit.mover === own &&
    bound !== undefined &&
    compare(visit.value?.[0] ?? 0, bound) * (own === 1 ? 1 : -1) >= 0;
  const earlier = itemsOf(visit.seen)
    .slice(0, -1)
    .map(({ value = DRAWN }) => value[0]);
  const before = (inherited: Exact | undefined, sign: number): Exact | undefined =>
    earlier.reduce<Exact | undefined>(
      (best, each) => (best === undefined || sign * compare(each, best) > 0 ? each : best),
      inherited,
    );
  const checks = [
    {
      name: 'the value',
      text: entry.value,
      right: teller.worth(visit),
      holds: (text: string) => isValue(text, visit, isPair),
    },
    {
      name: 'α',
      text: entry.alpha,
      right: alphaText(visit),
      holds: (text: string) =>
        isSame(text, visit.alpha, '-') ||
        (mayBeUnmoved(1, visit.beta) && isSame(text, before(above?.item.alpha, 1), '-')),
    },
    {
      name: 'β',
      text: entry.beta,
      right: betaText(visit),
      holds: (text: string) =>
        isSame(text, visit.beta) ||
        (mayBeUnmoved(2, visit.alpha) && isSame(text, before(above?.item.beta, -1))),
    },
  ].slice(0, teller.prunes ? 3 : 1);
  const wrong = checks.find(({ text, holds }) => text?.trim() && !holds(text));
  // A slip of the finger is no reason to give the answer away.
  if (wrong?.text && !isReadable(wrong.text, isPair))
    return {
      isOmission: true,
      text: `“${wrong.text.trim()}” is not a number. Type ${wrong.name} here again.`,
    };
  if (wrong)
    return {
      isOmission: false,
      text: `You have ${wrong.text?.trim()} for ${wrong.name} here, and it should be ${wrong.right}.`,
    };
  const missing = checks.filter(({ text }) => !text?.trim()).map(({ name }) => name);
  return missing.length > 0
    ? { isOmission: true, text: `Right so far. Next, fill in ${listed(missing)} here.` }
    : undefined;
}

export function firstSlip(
  root: TreeNode,
  searcher: Searcher,
  entries: Readonly<Partial<Record<string, Entry>>>,
): Slip | undefined {
  const teller = new Teller(root.solved.game, searcher.settings);
  for (const step of stepsOf(searcher)) {
    const { kind, visit } = step;
    const node = follow(
      root,
      pathOf(step)
        .slice(1)
        .map(({ move }) => move),
    );
    const reached =
      kind === 'enter' ? node : kind === 'take' ? node.child(visit.moves[visit.taken - 1]) : undefined;
    // Cuts may be left over from alpha-beta, and cannot be taken back elsewhere.
    if (teller.prunes && reached && entries[reached.id]?.isCut)
      return {
        node: reached,
        step,
        isOmission: false,
        text: `You cut this move, but ${searcher.settings.ties === 'cut' ? 'α is still below β' : 'α is not above β'}, so the search has to look at it.`,
      };
    if (kind === 'enter' || kind === 'take') continue;
    const spared = visit.moves
      .slice(visit.taken)
      .map((move) => node.child(move))
      .find(({ id }) => !entries[id]?.isCut);
    const fault = faultAt(step, entries[node.id] ?? {}, teller, root.rules.stakes === 'general-sum');
    // A missed cut comes first, since it explains a wrong value. Until the value is in, it would be a hint.
    if (spared && entries[node.id]?.value?.trim())
      return { node: spared, step, isOmission: false, text: 'This move should be cut.' };
    if (fault) return { ...fault, node, step };
  }
  return undefined;
}
