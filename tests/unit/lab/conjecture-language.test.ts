import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { Facts } from '../../../src-main/games/thrones/lab/facts';
import { findMistake, GUIDE } from '../../../src-main/games/thrones/lab/guide';
import { smallInstance } from '../../../src-main/games/thrones/lab/instance';
import { compileCondition } from '../../../src-main/games/thrones/lab/language/dialect';

// v1 beats v2 and v3, v2 beats v3 and v4, v3 beats v4, v4 beats v1. All but v3 are kings; v3 is v2's heir.
const STRONG_FOUR = Uint32Array.of(0b0110, 0b1100, 0b1000, 0b0001);
const holds = (source, rules = 'kings') =>
  compileCondition(source)(new Facts(smallInstance(STRONG_FOUR, { rules })));

describe('meaning', () => {
  test.each([
    'n = 4 and kings = 3 and heirs = 1 and maxScore = 2 and minScore = 1',
    'strong && !regular && winner == 1 && grundy != 0',
    '1 + 2 * 3 = 7 and (1 + 2) * 3 = 9 and 7 - 2 - 1 = 4 and -2 * -3 = 6',
    '0.1 + 0.2 = 0.3 and 1/3 + 1/3 + 1/3 = 1 and (n - 1) / 2 = 1.5 and 1 / -2 < 0',
    '9007199254740993 > 9007199254740992 and 94906267 * 94906267 = 9007199515875289',
    '-1 mod 3 = 2 and n % 2 = 0 and 2.5 mod 1 = 0.5',
    '1 <= kings < n and not 1 < 5 < n',
    'true or false and false',
    'false implies false implies false',
    'not kings = 2',
    'strong = not regular',
    '∀ v: ∃ u: beats(u, v) ∧ score(u) ≥ 1',
    'all u, v where heir(u, v): heirs(v) = 1 and king(v) and not king(u)',
    'no v: source(v)',
    'count(v: king(v)) = kings and count(u, v: beats(u, v)) = 6',
    'sum(v: score(v)) = n * (n - 1) / 2 and sum(v where king(v): score(v)) = 5',
    'all v: wins(v) iff legal(v) and valueAfter(v) = 0',
    'all v where false: false',
    '(some v: score(v) = 1) and (some v: score(v) = 2)',
  ])('%s', (source) => {
    expect(holds(source)).toBe(true);
    expect(holds(`not (${source})`)).toBe(false);
  });

  test('the rule set decides what is legal', () => {
    expect([holds('all v: legal(v)'), holds('all v: legal(v)', 'any')]).toEqual([false, true]);
  });

  test('division by zero is refused, unless a condition guards it', () => {
    expect(() => holds('kings / (n - 4) = 1')).toThrow('divides by 0');
    expect(holds('n != 4 implies kings / (n - 4) = 1')).toBe(true);
  });
});

describe('mistakes', () => {
  // The brackets mark what is underlined.
  test.each([
    ['[grundi] = 0', 'not a known name', 'grundy'],
    ['[maxscore] = 0', 'not a known name', 'maxScore'],
    ['all v: [isKing](v)', 'not a known name', 'king'],
    ['[king] = 3', 'takes one vertex. Write “king(v)”', 'kings'],
    ['all v: [beats](v)', 'takes two arguments. Write “beats(u, v)”'],
    ['all v: king([w])', 'No vertex is called', 'v'],
    ['(all v: king(v)) and king([v])', 'No vertex is called'],
    ['strong [adn] regular', 'Expected an operator', 'and'],
    ['strong [&] regular', 'has no meaning', 'and'],
    ['strong and [kings + 1]', 'Expected a condition'],
    ['[strong] + 1 = 2', 'Expected a number'],
    ['all v: [v] > 1', 'this is a vertex'],
    ['all v: score([2]) = 1', 'Expected a vertex'],
    ['true = [true] = true', 'Expected a number'],
    ['[(]n = 3', 'never closed'],
    ['n = 3[)]', 'never opened'],
    ['n =[] ', 'ends here'],
    ['all v [king](v)', 'Expected a colon'],
    ['all [n]: true', 'already has a meaning'],
    ['all a, b, c, d, e, f, [g]: true', 'At most 6'],
    ['[count] v: king(v)', 'takes brackets'],
    ['process[.]exit(1)', 'has no meaning'],
    ['[constructor] = 1', 'not a known name'],
  ])('%s', (marked, message, suggestion?) => {
    const mistake = findMistake(marked.replace(/[[\]]/g, ''));
    expect(mistake).toMatchObject({ start: marked.indexOf('['), end: marked.indexOf(']') - 1 });
    expect(mistake.message).toContain(message);
    if (suggestion) expect(mistake.suggestions[0]).toBe(suggestion);
  });

  test('deep nesting is parsed or refused, and never overflows the stack', () => {
    expect(findMistake(`${'('.repeat(490)}true${')'.repeat(490)}`)).toBeUndefined();
    expect(findMistake('('.repeat(100_000)).message).toContain('at most 1000 characters');
  });

  test('any jumble is a condition, or has a mistake inside it', () => {
    const piece = fc.constantFrom(
      ...'n 2 v all count king strong ( ) , : = < + - / not and where é'.split(' '),
    );
    const property = fc.property(fc.array(piece, { maxLength: 9 }), (pieces) => {
      const source = pieces.join(' ');
      const mistake = findMistake(source);
      if (!mistake) return typeof holds(source) === 'boolean';
      return mistake.start >= 0 && mistake.start <= mistake.end && mistake.end <= source.length;
    });
    fc.assert(property, { seed: 6, numRuns: 3000 });
  });

  test('the examples have none', () => {
    const sources = GUIDE.examples.flatMap(({ hypothesis, conclusion }) => [
      hypothesis || 'true',
      conclusion,
    ]);
    expect(sources.filter(findMistake)).toEqual([]);
  });
});
