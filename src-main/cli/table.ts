import { EXIT } from '../base/flags';
import { TreeNode } from '../core/tree/node';
import { openSolution, solve, type Subcommand } from '../games/registry';
import { compareTable } from '../proofs/compare-table';
import { plainFormula } from '../proofs/formulas';
import { inductionOf, tableLines } from '../proofs/table';
import { GAME_OPTIONS, readOneGame, readText } from './input';
import { print } from './output';
import { terminalWork } from './work';

export const command: Subcommand = {
  summary: 'Print a token game’s table V(k, i) as CSV, or compare your own with it',
  usage: '[FILE] [--compare MINE.csv]',
  operands: 1,
  options: {
    compare: { value: 'MINE.csv', help: 'Name the first cell of this table that differs, with status 1' },
    ...GAME_OPTIONS,
  },

  async run(args) {
    const { spec } = await readOneGame(args);
    const induction = inductionOf(new TreeNode(openSolution(await solve(spec, terminalWork))));
    const mine = args.flags.compare?.toString();
    if (mine === undefined) {
      for (const line of tableLines(induction)) print(line);
      return EXIT.done;
    }
    const { agrees, text, cell } = compareTable(induction, await readText(mine));
    print(text);
    if (cell) {
      const { text: why, formulas = [] } =
        cell.row > 0n ? induction.working(cell.row, cell.column) : induction.basis;
      for (const line of [why, ...formulas.map(plainFormula)]) print(line);
    }
    return agrees ? EXIT.done : EXIT.doesNotHold;
  },
};
