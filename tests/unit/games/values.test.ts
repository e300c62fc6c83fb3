import { expect, test } from 'vitest';
import { exactText } from '../../../src-main/base/exact';
import { payoffsOf, UNKNOWN } from '../../../src-main/core/value';
import { costText, valueText } from '../../../src-main/core/values/all';
import { outcomeClause } from '../../../src-main/core/words';
import { layOut } from '../../../src-main/figures/tree/layout';
import { looksFor } from '../../../src-main/figures/tree/look';
import { specOf } from '../formats/games';
import { EVERY_KIND, rootOf } from './specs';

test.each(EVERY_KIND)('a value can be typed in, and a missing one is no draw, in %s', async (_, specs) => {
  for (const { rules, value, valueKind } of await Promise.all(specs.slice(0, 3).map(rootOf))) {
    const number = valueKind.numberOf(value);
    const numbers = number === undefined ? value.payoffs : [number];
    const typed =
      number === undefined && value.result ? String(value.result) : numbers.map(exactText).join(', ');
    expect(valueKind.isAnswer(rules, typed, value)).toBe(true);

    expect(valueKind.numberOf(UNKNOWN)).toBeUndefined();
    expect(new Set(Object.values(valueKind.report(UNKNOWN)))).toEqual(new Set([null]));
    expect(valueText(rules, UNKNOWN, 'done')).toBe('?');
    expect(costText(rules, 1, value, UNKNOWN)).toBeUndefined();
  }
});

test('whatever needs a value refuses a missing one', () => {
  expect(() => payoffsOf(UNKNOWN)).toThrow('out of reach');
  expect(() => outcomeClause({}, UNKNOWN)).toThrow('out of reach');
});

test('a negative pair has one kind of minus and is drawn once, and half a pair is no answer', async () => {
  const node = (await rootOf(await specOf('Out: (0, 2)\nFight: (-1, -1)'))).child('Fight');
  const { rules, valueKind, value } = node;
  expect(valueKind.badge(rules, value, {})).toBe('(−1, −1)');
  const scene = { outline: { node, children: [], more: 0 }, view: 'all' };
  const figure = JSON.stringify(layOut(scene, looksFor({}, false)[0]));
  expect(figure.match(/\(.1, .1\)/g)).toEqual(['(−1, −1)']);
  expect(() => valueKind.isAnswer(rules, '-1', value)).toThrow('both payoffs');
});
