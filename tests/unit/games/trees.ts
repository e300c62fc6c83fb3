import fc from 'fast-check';
import { ratio } from '../../../src-main/base/exact';
import { buildTree, type Draft } from '../../../src-main/games/tree/draft';
import { readList } from '../../../src-main/games/tree/formats/list';

const NAMES = [
  'left',
  'go on',
  'a: b',
  '"x"',
  '2',
  'Łódź',
  '#1',
  '(1/2)',
  'see x',
  '- x',
  'a -> b',
  'c\\',
  '<b>',
  'end',
  'a,b',
  '[3]',
  'MAX',
  'min',
  'root',
  'children',
  'value',
  'v=4',
  'R&amp;D',
  '0.5',
  '1. e4',
  '[U+00E9]',
  'a\\n',
];

const number = fc.oneof(
  { weight: 5, arbitrary: fc.integer({ min: -4, max: 4 }) },
  { weight: 1, arbitrary: fc.constantFrom(ratio(1n, 3n), ratio(-5n, 2n), ratio(10n ** 20n + 1n, 1n)) },
);

/** Trees with names, shared nodes and repeated turns; and if asked, chance, pairs, or no payoffs at all. */
export const trees = ({ hasChance = false, payoffs = 1 } = {}) =>
  fc
    .array(
      fc.record({
        mover: fc.constantFrom(undefined, undefined, 1, 2, ...(hasChance ? ['chance'] : [])),
        label: fc.option(fc.constantFrom(...NAMES), { nil: undefined, freq: 2 }),
        payoff: fc.array(number, { minLength: payoffs, maxLength: payoffs }),
        moves: fc.array(
          fc.record({
            name: fc.option(fc.constantFrom(...NAMES), { nil: undefined, freq: 2 }),
            back: fc.nat(5),
          }),
          { maxLength: 3 },
        ),
      }),
      { minLength: 3, maxLength: 12, size: 'max' },
    )
    .map((plans) => {
      const nodes: Draft[] = [];
      for (const [index, { mover, label, payoff, moves }] of plans.entries()) {
        const wanted = index === plans.length - 1 ? [...moves, { back: 0 }] : index < 2 ? [] : moves;
        nodes.push({
          mover: payoffs ? mover : undefined,
          label,
          payoff: payoffs ? payoff : undefined,
          moves: wanted.map(({ name, back }) => ({ name, to: nodes.at(-1 - (back % index)) })),
        });
      }
      return buildTree(nodes.at(-1));
    });

/** Ragged nested lists, with many ties. */
export const nestedLists = fc.letrec((tie) => ({
  list: fc.array(tie('item'), { minLength: 1, maxLength: 3 }),
  item: fc.oneof(
    { maxDepth: 4, depthSize: 'large' },
    fc.integer({ min: -5, max: 5 }),
    tie('list'),
    tie('list'),
  ),
})).list;

export const treeOf = (list) => readList(JSON.stringify(list));
