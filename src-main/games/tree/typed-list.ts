// Nested lists as the user typed them, to be written again after an edit. Commas and spaces keep their places between
// the brackets, while an item takes its comments with it.
import { readingOrder, type Draft } from './draft';
import { payoffText } from './payoff';
import type { Payoff } from './spec';

/** What stands before an item, or before a closing bracket. */
interface Gap {
  readonly comma: string;
  /** At the end of the line before. */
  readonly comment: string;
  readonly space: string;
  /** Comments on lines of their own. */
  readonly above: string;
}

const TOKEN = /#.*|\([^()[\]]*\)|[^\s,[\]#]+|[[\]]/g;
const GAP = /^((?:[ \t]*,)?)((?:[ \t]*#.*)?)(\s*)([^]*)$/;
const NO_GAP: Gap = { comma: '', comment: '', space: '', above: '' };

function gapOf(text: string): Gap {
  const [, comma, comment, space, above] = GAP.exec(text) ?? [];
  return { comma, comment, space, above };
}

export class TypedList {
  /** Where the list starts and ends in its text. */
  readonly start: number;
  readonly end: number;
  private readonly gaps = new Map<Draft, Gap[]>();
  /** The list that each item was typed in, and its place there. */
  private readonly places = new Map<Draft, { list: Draft; place: number }>();
  private readonly words = new Map<Payoff | undefined, string>();

  /** `text` holds the list that `top` was read from, with its first bracket at `start`. */
  constructor(
    text: string,
    start: number,
    private readonly top: Draft,
  ) {
    this.start = start;
    this.end = start + 1;
    const open = [top];
    this.gaps.set(top, []);
    for (const { 0: token, index } of text.matchAll(TOKEN)) {
      const list = open.at(-1);
      if (!list || index <= start || token[0] === '#') continue;
      const place = (this.gaps.get(list)?.push(gapOf(text.slice(this.end, index))) ?? 0) - 1;
      this.end = index + token.length;
      if (token === ']') {
        open.pop();
        continue;
      }
      const item = list.moves[place].to;
      this.places.set(item, { list, place });
      if (token === '[') {
        open.push(item);
        this.gaps.set(item, []);
      } else this.words.set(item.payoff, token);
    }
  }

  /** Undefined if the tree now has names, sets, chance or a move out of turn, which lists cannot say. */
  write(players: number): string | undefined {
    const texts = new Map<Draft, string>();
    for (const { node, move, turn } of [...readingOrder(this.top, players)].reverse()) {
      const isInTurn = node.moves.length === 0 || !move || (node.mover ?? turn) === turn;
      if (!isInTurn || node.mover === 'chance' || node.set || move?.name !== undefined) return undefined;
      const word = this.words.get(node.payoff) ?? payoffText(node.payoff ?? [0]);
      texts.set(node, node.moves.length === 0 ? word : this.bracketed(node, texts));
    }
    return texts.get(this.top);
  }

  private gapsAround(item: Draft): Gap[] {
    const typed = this.places.get(item);
    return (typed && this.gaps.get(typed.list)?.slice(typed.place, typed.place + 2)) ?? [NO_GAP, NO_GAP];
  }

  private bracketed(list: Draft, texts: ReadonlyMap<Draft, string>): string {
    const gaps = this.gaps.get(list) ?? [NO_GAP, NO_GAP];
    const [opening, ...inner] = gaps.slice(0, -1);
    const closing = gaps[gaps.length - 1];
    const spare = inner.at(-1) ?? { comma: ',', space: opening.space || ' ' };
    let text = `[${opening.comment}${opening.space}`;
    list.moves.forEach(({ to }, index) => {
      const [{ above }, { comment }] = this.gapsAround(to);
      const { comma, space } = index === list.moves.length - 1 ? closing : (inner.at(index) ?? spare);
      const lineBreak = comment && !/[\r\n]/.test(space) ? '\n' : '';
      text += `${above}${texts.get(to)}${comma}${comment}${lineBreak}${space}`;
    });
    return `${text}${closing.above}]`;
  }
}
