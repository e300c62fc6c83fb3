// Carries an edit into the text that the user typed. Each move is tied to its line before the edit. Afterwards a line
// is written again only in the half, before or after its colon, that would now read differently, and it takes its
// comments wherever it goes. The result is read back. If the user's layout cannot hold the new tree, as when a list
// gains a name, the comments are kept in Riposte's own layout.
import { InputError } from '../../base/errors';
import type { Mover } from '../../core/rules';
import { indentedLines, withoutComment } from '../../formats/indented';
import { LINE_BREAK } from '../../formats/text';
import { draftOf, oddsOf, type Draft, type DraftMove } from './draft';
import { readTyped, treeJson } from './formats/json';
import { LIST_START } from './formats/list';
import { LABEL } from './formats/node-words';
import { outlineDraft, splitMove } from './formats/outline';
import { splitPlayers, withPlayersLine, type PlayersLine } from './formats/players-line';
import { marginOf, outlineRows, rowText, type Row } from './formats/write-outline';
import { playerNames, type TreeSpec } from './spec';
import { TypedList } from './typed-list';

interface Source {
  /** Comments and blank lines. */
  readonly above: readonly string[];
  /** The indentation, and any bullet. */
  readonly margin: string;
  readonly text: string;
  readonly comment: string;
}

/** The root's line goes by `undefined`, since no move leads there. */
type Key = DraftMove | undefined;

const stored = (spec: TreeSpec): string => JSON.stringify([treeJson.write(spec), playerNames(spec)]);

export function readsAs(text: string, game: TreeSpec): boolean {
  try {
    return stored(readTyped(text)) === stored(game);
  } catch (error) {
    if (error instanceof InputError) return false;
    throw error;
  }
}

/**
 * Writes into a text's draft the names, odds and movers that it left unsaid, so that an edit does not shift them. A
 * node that is reached on several players' turns has several built twins, and is given no mover.
 */
function settled(root: Draft, built: Draft): Draft {
  const twins = new Map([[built, root]]);
  const movers = new Map<Draft, Mover | undefined>();
  for (const [{ mover, moves }, node] of twins) {
    movers.set(node, movers.has(node) && movers.get(node) !== mover ? undefined : mover);
    node.mover = movers.get(node);
    moves.forEach(({ name, odds, to }, index) => {
      Object.assign(node.moves[index], { name, odds });
      twins.set(to, node.moves[index].to);
    });
  }
  return root;
}

export class TypedTree {
  /** The draft to edit. It shares nodes just as the text does. */
  readonly root: Draft;
  private readonly hasPayoffs: boolean;
  private readonly rows: ReadonlyMap<Key, Row>;
  private readonly sources = new Map<Key, Source>();
  private readonly lists = new Map<Key, TypedList>();
  private wholeList?: TypedList;
  private header: readonly string[] = [];
  private footer: readonly string[] = [];

  private readonly playersLine: PlayersLine;
  /** What follows the line of players. */
  private readonly text: string;

  constructor(spec: TreeSpec, whole: string) {
    this.playersLine = splitPlayers(whole);
    const text = (this.text = this.playersLine.body);
    const heading = LIST_START.exec(text)?.[0];
    this.root = heading === undefined ? settled(outlineDraft(whole), draftOf(spec)) : draftOf(spec);
    this.hasPayoffs = spec.payoffs !== undefined;
    this.rows = new Map(
      outlineRows(this.root, this.hasPayoffs, playerNames(spec)).map((row) => [row.move, row]),
    );
    if (heading === undefined) this.tieLines();
    else {
      this.wholeList = new TypedList(text, heading.length, this.root);
      this.header = text.match(/#.*/g) ?? [];
    }
  }

  textFor(game: TreeSpec): string {
    const players = playerNames(game);
    const list = this.wholeList?.write(players.length);
    const { start, end } = this.wholeList ?? {};
    const body = list ? this.text.slice(0, start) + list + this.text.slice(end) : this.outline(players, true);
    const kept = withPlayersLine(this.playersLine, players, body);
    return readsAs(kept, game)
      ? kept
      : withPlayersLine(this.playersLine, players, this.outline(players, false));
  }

  private tieLines(): void {
    const written = this.text.split(LINE_BREAK);
    const byLine = new Map<number | undefined, Source>();
    let last = 0;
    for (const { line, text } of indentedLines(this.text)) {
      const content = withoutComment(written[line - 1]).trimEnd();
      const above = written.slice(last, line - 1);
      const margin = content.slice(0, content.length - text.length);
      if (last === 0) this.header = above.splice(0);
      byLine.set(line, { above, margin, text, comment: written[line - 1].slice(content.length) });
      last = line;
    }
    this.footer = written.slice(last);

    for (const move of this.rows.keys()) {
      const source = byLine.get(move?.line);
      if (source) this.tie(move, source);
      byLine.delete(move?.line);
    }
    for (const heading of byLine.values()) this.tie(undefined, heading);
  }

  private tie(move: Key, source: Source): void {
    this.sources.set(move, source);
    const node = move?.to ?? this.root;
    const rest = (splitMove(source.text)?.rest ?? source.text).replace(LABEL, '');
    const list = /^(?:[-−~./\w ]* )?(\[.*\])$/.exec(rest)?.[1];
    if (list && node.moves.length > 0 && !/^[\w ]*\[[^\d]*\]$/.test(list))
      this.lists.set(move, new TypedList(source.text, source.text.length - list.length, node));
  }

  /** A row's line, and whether that holds all below it as a list. */
  private lineFor(row: Row, players: number): { text: string; isList?: boolean } {
    const old = this.rows.get(row.move);
    const source = this.sources.get(row.move);
    const { mover = 1, label, set, estimate, moves } = row.node;
    const goesWithoutSaying =
      !row.move && mover === 1 && !label && !set && estimate === undefined && moves.length > 1;
    if (!source && goesWithoutSaying) return { text: '' };
    if (!old || !source) return { text: rowText(row) };
    const typed = this.lists.get(row.move);
    const list = row.node.moves.length > 0 ? typed?.write(players) : undefined;
    const text = source.text.slice(0, typed?.start);
    const split = splitMove(text);
    const rest = split?.rest ?? text;
    const isSameHead = old.head === row.head;
    const isSameRest = old.rest === row.rest && (old.turn === row.turn || row.node.moves.length === 0);
    const newRest = `${isSameRest ? rest.trim() : row.rest} ${list ?? ''}`.trim();
    // A line with no colon, such as a bare payoff, stays so for as long as it can.
    const isBare = !split && row.move?.name === old.name && row.move?.odds === undefined;
    if (isBare && (isSameRest || row.node.moves.length === 0)) return { text: newRest, isList: !!list };
    const head = split && isSameHead ? text.slice(0, text.length - rest.length) : row.head;
    return {
      text: `${head.replace(/:$/, ': ')}${split ? newRest : row.rest}`.trim(),
      isList: !!split && !!list,
    };
  }

  /** The margin that a move was typed with, unless it has gone to another level. */
  private marginAt(move: Key, level: number): string | undefined {
    return this.rows.get(move)?.level === level ? this.sources.get(move)?.margin : undefined;
  }

  private outline(players: readonly string[], keepsLayout: boolean): string {
    for (const { node } of outlineRows(this.root, this.hasPayoffs, players))
      if (node.mover === 'chance' && node.moves.length > 0)
        oddsOf(node).forEach((odds, index) => (node.moves[index].odds = odds));
    const step = /^[ \t]+(?=[^\s#])/m.exec(this.text)?.[0] ?? '  ';
    const lines = [...this.header];
    /** For each level, the margin of the moves there. */
    const margins = [this.sources.get(undefined)?.margin ?? ''];
    let listLevel = Infinity;
    for (const row of outlineRows(this.root, this.hasPayoffs, players)) {
      const { level, node, move } = row;
      if (level > listLevel) continue;
      const source = this.sources.get(move);
      const { text, isList } = keepsLayout
        ? this.lineFor(row, players.length)
        : { text: rowText(row), isList: false };
      const margin = keepsLayout ? (this.marginAt(move, level) ?? margins[level]) : marginOf(row);
      const deeper = level === 0 ? margin : step + margin;
      margins[level + 1] = node.moves.flatMap((each) => this.marginAt(each, level + 1) ?? []).at(0) ?? deeper;
      listLevel = isList ? level : Infinity;
      const line = `${margin}${text}${source?.comment ?? ''}`;
      lines.push(...(source?.above ?? []), ...(line.trim() ? [line] : []));
    }
    return [...lines, ...this.footer].join(/\r\n/.test(this.text) ? '\r\n' : '\n');
  }
}
