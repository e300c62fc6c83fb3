// Gambit's extensive form.
import { InputError, OutOfReachError } from '../../../base/errors';
import { add, compare, negate, typedText } from '../../../base/exact';
import { counted, lettered } from '../../../base/words';
import { opponentOf, PLAYERS, wonBy, type Mover, type Payoffs } from '../../../core/rules';
import { CUT_SHORT, efgHeading, EfgWriter } from '../../../figures/writers/efg';
import { LINE_BREAK, quote } from '../../../formats/text';
import { buildTree, draftOf, readingOrder, uniqueNames, type Draft, type DraftMove } from '../draft';
import { placed, readAmount } from '../payoff';
import { checkLevel, countPlayers, playerNames, TREE_LIMITS, type TreeSpec } from '../spec';
import { partNotes } from './exported';

const WORD = /"(?:[^"\\]|\\[^])*"|[{}]|[^\s{},"]+|"/g;

class Words {
  private readonly matches: Iterator<RegExpExecArray, undefined>;
  private ahead?: RegExpExecArray;
  private counted = 0;
  /** Of the word that was taken last. */
  line = 1;

  constructor(private readonly text: string) {
    this.matches = text.matchAll(WORD);
    this.ahead = this.matches.next().value;
  }

  get next(): string | undefined {
    return this.ahead?.[0];
  }

  take(what: string, pattern = /^[^{}"]/): string {
    if (!this.ahead) throw new InputError(`The file ends where ${what} should be.`);
    const { 0: word, index } = this.ahead;
    this.line += this.text.slice(this.counted, index).split(LINE_BREAK).length - 1;
    this.counted = index;
    if (!pattern.test(word)) throw new InputError(`${quote(word)} stands where ${what} should be.`);
    this.ahead = this.matches.next().value;
    return word;
  }

  name(what = 'a name in quotes'): string {
    const text = this.take(what, /^"[^]*"$/)
      .slice(1, -1)
      .replaceAll('\\"', '"');
    // Riposte spells out the letters that Gambit does not take.
    return text.replace(/\[U\+(10[\dA-F]{4}|[\dA-F]{4,5})\]/g, (_, code: string) =>
      String.fromCodePoint(parseInt(code, 16)),
    );
  }

  optionalName(): string | undefined {
    return this.next?.[0] === '"' ? this.name() : undefined;
  }

  /** What stands between braces, if they come next. */
  list<Item>(item: () => Item): Item[] | undefined {
    if (this.next !== '{') return undefined;
    const items: Item[] = [];
    for (this.take('a brace', /\{/); (this.next as string) !== '}';) items.push(item());
    this.take('a brace', /\}/);
    return items;
  }
}

type Action = Omit<DraftMove, 'to'>;

interface GambitSet {
  readonly name?: string;
  readonly actions: Action[];
  /** None for a set of chance, which only shares its odds. */
  readonly nodes: Draft[];
}

class EfgReader {
  players: string[] = [];
  private readonly outcomes = new Map<string, Payoffs>();
  private readonly sets = new Map<string, GambitSet>();

  constructor(
    private readonly words: Words,
    private readonly notes: string[],
  ) {}

  read(): Draft {
    const { words } = this;
    words.take('"EFG"', /^EFG$/);
    words.take('the version, 2,', /^2$/);
    words.take('"R"', /^[RD]$/);
    words.name('the title');
    this.players = words.list(() => words.name()) ?? [];
    if (this.players.length === 0) throw new InputError('This game has no players.');
    const nothing = new Array<number>(countPlayers(this.players, 0)).fill(0);
    this.outcomes.set('0', nothing);
    const comment = words.optionalName() ?? '';
    this.notes.push(...partNotes(comment.split(CUT_SHORT).at(1)?.trim()));
    const first = this.readNode(nothing);
    const stack = [first];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const action = top.actions.at(top.node.moves.length);
      if (!action && stack.pop()) continue;
      const next = this.readNode(top.collected);
      top.node.moves.push({ ...action, to: next.node });
      checkLevel(stack.push(next) - 1);
    }
    if (words.next !== undefined) words.take('the end of the file', /^$/);
    this.nameSets();
    return first.node;
  }

  /** Gambit numbers each player's sets, and need not name them. */
  private nameSets(): void {
    const shared = [...this.sets.values()].filter(({ nodes }) => nodes.length > 1);
    uniqueNames(shared.map(({ name }, place) => name?.trim() || lettered(place))).forEach((name, place) => {
      for (const node of shared[place].nodes) node.set = name;
    });
  }

  private readPlayer(): Mover {
    const count = this.players.length;
    return PLAYERS[Number(this.words.take(`a player from 1 to ${count}`, new RegExp(`^[1-${count}]$`))) - 1];
  }

  private readNode(above: Payoffs): { node: Draft; actions: Action[]; collected: Payoffs } {
    const { words } = this;
    const kind = words.take('a node (p, c or t)', /^[pct]$/);
    const line = words.line;
    const label = words.name();
    const mover = kind === 'p' ? this.readPlayer() : 'chance';
    const node: Draft = { mover, label, moves: [], line };
    const actions = kind === 't' ? [] : this.readActions(node, mover);
    const { name, own } = this.readOutcome();
    // An outcome at an inner node adds to all below it.
    const collected = above.map((payoff, player) => add(payoff, own[player]));
    node.payoff = collected;
    if (kind === 't') node.label ||= name;
    return { node, actions, collected };
  }

  private readOutcome(): { name?: string; own: Payoffs } {
    const { words } = this;
    const players = this.players.length;
    const outcome = words.take('the number of an outcome', /^\d+$/).replace(/^0+(?=.)/, '');
    const name = words.optionalName();
    const given = words.list(() => readAmount(words.take('a payoff')));
    const known = this.outcomes.get(outcome);
    if (!given && known) return { name, own: known };
    if (!given) throw new InputError(`Outcome ${outcome} has no payoffs.`);
    if (outcome === '0')
      throw new InputError('Outcome 0 means no outcome, and cannot have payoffs. Give it another number.');
    if (given.length !== players)
      throw new InputError(
        `Outcome ${outcome} has ${counted(given.length, 'payoff')}, and the game has ${counted(players, 'player')}.`,
      );
    if (known?.some((payoff, player) => compare(payoff, given[player]) !== 0))
      throw new InputError(
        `Outcome ${outcome} was given other payoffs above. Give each outcome its own number.`,
      );
    this.outcomes.set(outcome, given);
    return { name, own: given };
  }

  private readActions(node: Draft, mover: Mover): Action[] {
    const { words } = this;
    const number = words.take('the number of an information set', /^\d+$/);
    const name = words.optionalName();
    const earlier = this.sets.get(`${mover} ${number}`);
    const actions =
      words.list(() => ({
        name: words.name(),
        odds: mover === 'chance' ? readAmount(words.take('a probability')) : undefined,
      })) ?? earlier?.actions;
    if (!actions?.length) throw new InputError('This node has no moves.');
    const set: GambitSet = earlier ?? { name, actions, nodes: [] };
    if (mover !== 'chance') set.nodes.push(node);
    this.sets.set(`${mover} ${number}`, set);
    return actions;
  }
}

export function readEfg(text: string, notes: string[]): TreeSpec {
  const words = new Words(text);
  const reader = new EfgReader(words, notes);
  const root = placed(
    () => `Line ${words.line}`,
    () => reader.read(),
  );
  return buildTree(root, uniqueNames(reader.players));
}

/** Gambit has no shared nodes, so each is written out wherever it is reached. */
export function writeTreeEfg(spec: TreeSpec): string[] {
  const players = playerNames(spec);
  const lines = [efgHeading('', players), '""', ''];
  const writer = new EfgWriter();
  for (const { node, level } of readingOrder(draftOf(spec), players.length, true)) {
    if (lines.length > TREE_LIMITS.nodes)
      throw new OutOfReachError(
        'With its shared nodes written out, this tree is too large for a Gambit file.',
      );
    const turn = level % 2 ? 2 : 1;
    const payoff = node.payoff ?? wonBy(spec.misere ? turn : opponentOf(turn));
    const payoffs = payoff.length < players.length ? [payoff[0], negate(payoff[0])] : payoff;
    node.moves.forEach((move, index) => (move.name ??= String(index + 1)));
    node.moves = writer.inSetOrder(node.set, node.moves);
    const moves = node.moves.map(({ name, odds }) => ({
      name,
      odds: odds === undefined ? undefined : typedText(odds),
    }));
    const mover = (spec.payoffs && node.mover) ?? turn;
    lines.push(writer.line({ mover, set: node.set, payoffs: payoffs.map(typedText) }, moves));
  }
  return lines;
}
