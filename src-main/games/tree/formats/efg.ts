// Gambit's extensive form.
import { InputError, OutOfReachError } from '../../../base/errors';
import { add, compare, exactText, negate } from '../../../base/exact';
import { counted } from '../../../base/words';
import { DRAWN, opponentOf, wonBy, type Mover, type Payoffs, type Player } from '../../../core/rules';
import { playerName } from '../../../core/words';
import { CUT_SHORT, efgNodeWriter } from '../../../figures/writers/efg';
import { readValue } from '../../../formats/cell';
import { LINE_BREAK, quote } from '../../../formats/text';
import { buildTree, draftOf, readingOrder, type Draft, type DraftMove } from '../draft';
import { placed } from '../payoff';
import { checkLevel, TREE_LIMITS, type TreeSpec } from '../spec';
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

class EfgReader {
  private readonly outcomes = new Map<string, Payoffs>([['0', DRAWN]]);
  private readonly sets = new Map<string, { actions: Action[]; line: number }>();

  private players = 2;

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
    const players = words.list(() => words.name()) ?? [];
    if (players.length > 2)
      throw new InputError(
        `This game has a third player, ${quote(players[2])}, and Riposte solves games of two.`,
      );
    this.players = players.length;
    const comment = words.optionalName() ?? '';
    this.notes.push(...partNotes(comment.split(CUT_SHORT).at(1)?.trim()));
    const first = this.readNode(DRAWN);
    const stack = [first];
    for (let top = stack.at(-1); top; top = stack.at(-1)) {
      const action = top.actions.at(top.node.moves.length);
      if (!action && stack.pop()) continue;
      const next = this.readNode(top.collected);
      top.node.moves.push({ ...action, to: next.node });
      checkLevel(stack.push(next) - 1);
    }
    if (words.next !== undefined) words.take('the end of the file', /^$/);
    return first.node;
  }

  private readNode(above: Payoffs): { node: Draft; actions: Action[]; collected: Payoffs } {
    const { words } = this;
    const kind = words.take('a node (p, c or t)', /^[pct]$/);
    const line = words.line;
    const label = words.name();
    const mover = kind === 'p' ? (Number(words.take('player 1 or 2', /^[12]$/)) as Player) : 'chance';
    const actions = kind === 't' ? [] : this.readActions(mover, line);
    const { name, own } = this.readOutcome();
    // An outcome at an inner node adds to all below it.
    const collected = [add(above[0], own[0]), add(above[1], own[1])] as const;
    return {
      node: { mover, label: label || (kind === 't' ? name : undefined), payoff: collected, moves: [], line },
      actions,
      collected,
    };
  }

  private readOutcome(): { name?: string; own: Payoffs } {
    const { words, players } = this;
    const outcome = words.take('the number of an outcome', /^\d+$/).replace(/^0+(?=.)/, '');
    const name = words.optionalName();
    const given = words.list(() => readValue(words.take('a payoff')));
    const known = this.outcomes.get(outcome);
    if (!given && known) return { name, own: known };
    if (!given) throw new InputError(`Outcome ${outcome} has no payoffs.`);
    if (outcome === '0')
      throw new InputError('Outcome 0 means no outcome, and cannot have payoffs. Give it another number.');
    if (given.length !== players)
      throw new InputError(
        `Outcome ${outcome} has ${counted(given.length, 'payoff')}, and the game has ${counted(players, 'player')}.`,
      );
    const own = [given[0] ?? 0, given[1] ?? 0] as const;
    if (known?.some((payoff, player) => compare(payoff, own[player]) !== 0))
      throw new InputError(
        `Outcome ${outcome} was given other payoffs above. Give each outcome its own number.`,
      );
    this.outcomes.set(outcome, own);
    return { name, own };
  }

  private readActions(mover: Mover, line: number): Action[] {
    const { words } = this;
    const number = words.take('the number of an information set', /^\d+$/);
    const name = words.optionalName();
    const earlier = this.sets.get(`${mover} ${number}`);
    if (earlier && mover !== 'chance')
      throw new InputError(
        `${playerName(mover)} cannot tell this node from that on line ${earlier.line}: both are in the information set ${name ? quote(name) : number}. Riposte solves games with no hidden information.`,
      );
    const actions =
      words.list(() => ({
        name: words.name(),
        odds: mover === 'chance' ? readValue(words.take('a probability')) : undefined,
      })) ?? earlier?.actions;
    if (!actions?.length) throw new InputError('This node has no moves.');
    this.sets.set(`${mover} ${number}`, { actions, line });
    return actions;
  }
}

export function readEfg(text: string, notes: string[]): TreeSpec {
  const words = new Words(text);
  return buildTree(
    placed(
      () => `Line ${words.line}`,
      () => new EfgReader(words, notes).read(),
    ),
  );
}

/** Gambit has no shared nodes, so each is written out wherever it is reached. */
export function writeTreeEfg(spec: TreeSpec): string[] {
  const lines = ['EFG 2 R "" { "Player 1" "Player 2" }', '""', ''];
  const write = efgNodeWriter();
  for (const { node, level } of readingOrder(draftOf(spec), true)) {
    if (lines.length > TREE_LIMITS.nodes)
      throw new OutOfReachError(
        'With its shared nodes written out, this tree is too large for a Gambit file.',
      );
    const turn = level % 2 ? 2 : 1;
    const [first, second = negate(first)] = node.payoff ?? wonBy(spec.misere ? turn : opponentOf(turn));
    const moves = node.moves.map(({ name, odds }, index) => ({
      name: name ?? String(index + 1),
      odds: odds === undefined ? undefined : exactText(odds),
    }));
    lines.push(write((spec.payoffs && node.mover) ?? turn, moves, [first, second].map(exactText)));
  }
  return lines;
}
