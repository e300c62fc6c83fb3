// Works out a program's board and start, and checks that its statements suit each other.
import { compare, exactText, isWhole, type Exact } from '../../base/exact';
import { counted } from '../../base/words';
import { ExpressionCompiler } from '../../language/compile';
import { MistakeError, type Span } from '../../language/mistake';
import { namesIn, partsOfChoices, type Expression } from '../../language/syntax';
import { Grid } from '../../core/grid';
import { gameDialect } from '../dialect';
import type { Effect, MoveRule, Program } from './program';

const MOST_COUNTERS = 26;
const MOST_COLUMNS = 26;
const MOST_CELLS = 100;

const MARKS: Partial<Record<string, number>> = { '.': 0, '·': 0, '-': 0, _: 0, X: 1, O: 2 };

export interface Setup {
  readonly grid?: Grid;
  /** The counters, and then the cells. */
  readonly values: readonly Exact[];
  readonly isImpartial: boolean;
  /** Whether some move turns a heap into several. */
  readonly splits: boolean;
}

function partsOfEffect(effect: Effect): readonly Expression[] {
  if (effect.kind === 'counter') return [effect.value];
  if (effect.kind === 'cell')
    return [effect.cell, effect.value, ...(effect.each ? partsOfChoices(effect.each) : [])];
  return effect.kind === 'heaps' ? effect.sizes : [];
}

const partsOfMove = (rule: MoveRule): Expression[] => [
  ...partsOfChoices(rule),
  ...rule.effects.flatMap(partsOfEffect),
];

/** The first thing of the position that an expression reads, if it reads any. */
export function varyingNameIn({ counters, definitions }: Program, node: Expression): string | undefined {
  const names = namesIn([node], definitions);
  return ['me', 'you', 'board', ...counters.map(({ name }) => name.text)].find((name) => names.has(name));
}

function wholeConstant(program: Program, node: Expression, what: string, least: number, grid?: Grid): Exact {
  const varying = varyingNameIn(program, node);
  if (varying)
    throw new MistakeError(
      node,
      `${what} is needed before the game starts, so it cannot use “${varying}”. Name a number with “let”.`,
    );
  const compiler = new ExpressionCompiler(
    gameDialect({ position: [], me: 1 }, [], grid, program.definitions),
  );
  const value = compiler.compileAs<Exact>('number', node, [])();
  if (isWhole(value) && compare(value, least) >= 0) return value;
  throw new MistakeError(
    node,
    `${what} must be a whole number from ${least} up, and is ${exactText(value)}.`,
  );
}

function boardOf(program: Program, board: NonNullable<Program['board']>): { grid: Grid; cells: number[] } {
  const columns = Number(exactText(wholeConstant(program, board.columns, 'The number of columns', 1)));
  const rows = Number(exactText(wholeConstant(program, board.rows, 'The number of rows', 1)));
  if (columns > MOST_COLUMNS || columns * rows > MOST_CELLS)
    throw new MistakeError(
      board,
      `A board may have at most ${MOST_COLUMNS} columns, and ${MOST_CELLS} cells.`,
    );
  const grid = new Grid(`${columns}x${rows}`, MOST_CELLS);
  const { lines } = board;
  if (lines.length === 0) return { grid, cells: grid.names.map(() => 0) };
  if (lines.length !== rows)
    throw new MistakeError(board, `The board has ${counted(rows, 'row')}, but this gives ${lines.length}.`);
  const cells = lines.toReversed().flatMap((line) => {
    const letters = [...line.text.replaceAll('…', '...').replaceAll(' ', '')];
    if (letters.length !== columns)
      throw new MistakeError(
        line,
        `The board has ${counted(columns, 'column')}, but this row has ${letters.length}.`,
      );
    return letters.map((letter) => {
      const mark = MARKS[letter.toUpperCase()];
      if (mark === undefined) throw new MistakeError(line, `A cell is “X”, “O” or “.”, and not “${letter}”.`);
      return mark;
    });
  });
  return { grid, cells };
}

function checkParts({ text, counters, board, moves, endings, payoff }: Program): void {
  const end: Span = { start: text.trimEnd().length, end: text.trimEnd().length };
  if (counters.length === 0 && !board)
    throw new MistakeError(
      moves.at(0)?.name ?? end,
      'A game needs counters or a board. Add a line such as “start n = 20” or “board 3 by 3”.',
    );
  if (moves.length === 0) {
    const name = counters.at(0)?.name.text;
    const example = name
      ? `take k in 1..3: ${name} = ${name} - k`
      : 'place c in cells where board[c] = 0: board[c] = me';
    throw new MistakeError(end, `A game needs a move. Add a line such as “move ${example}”.`);
  }
  if (counters.length > MOST_COUNTERS)
    throw new MistakeError(
      counters[MOST_COUNTERS].name,
      `A game may have at most ${MOST_COUNTERS} counters.`,
    );
  if (payoff && endings.length > 0)
    throw new MistakeError(
      endings[0],
      `A game with “payoff” has no winner, so it cannot have “${endings[0].outcome} if”.`,
    );
}

export function setUp(program: Program): Setup {
  checkParts(program);
  const { counters, moves, endings, always, payoff, definitions } = program;
  const board = program.board && boardOf(program, program.board);
  const initials = counters.map(({ name, initial }) =>
    wholeConstant(program, initial, `The start of “${name.text}”`, 0, board?.grid),
  );
  const effects = moves.flatMap((rule) => rule.effects);
  const names = namesIn(
    [...moves.flatMap(partsOfMove), ...endings.map(({ condition }) => condition), ...always],
    definitions,
  );
  const isImpartial =
    !names.has('me') && !names.has('you') && !payoff && effects.every(({ kind }) => kind !== 'again');
  const split = effects.find(({ kind }) => kind === 'heaps');
  if (split && (counters.length > 1 || board || !isImpartial || endings.length > 0))
    throw new MistakeError(
      split,
      '“heaps” is for a game of one counter, which both players play alike and the last move decides.',
    );
  return {
    grid: board?.grid,
    values: [...initials, ...(board?.cells ?? [])],
    isImpartial,
    splits: split !== undefined,
  };
}
