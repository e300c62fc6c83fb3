import { describe, expect, test } from 'vitest';
import { InputError, OutOfReachError } from '../../../src-main/base/errors';
import { seededRandom } from '../../../src-main/base/random';
import { rulesFrom } from '../../../src-main/games/rules/rules';
import { rulesSpec, valuesFrom, withValues } from '../../../src-main/games/rules/spec';
import { positionsOf, SAMPLES } from './samples';

const firstMoves = (text) => rulesFrom(text).moves(rulesFrom(text).start);
const holds = (condition) =>
  firstMoves(`board 3 by 2: "XO.", "..X"\nstart n = 6\nmove go where ${condition}: n = 0`).length === 1;

function failureOf(text) {
  try {
    positionsOf(rulesFrom(text), 50);
  } catch (error) {
    return error;
  }
}

describe('meaning', () => {
  test.each([
    '7 div 2 = 3 and -7 div 2 = -4 and -7 mod 2 = 1 and 2 ^ 3 ^ 2 = 512 and -2 ^ 2 = -4',
    '1 + 2 xor 1 = 2 and 2 in 1 xor 3..2 and (2 ^ 60) xor 1 = 2 ^ 60 + 1',
    'abs(-3) = 3 and gcd(12, -18) = 6 and isqrt(48) = 6 and isqrt(10 ^ 36 - 1) = 10 ^ 18 - 1',
    'prime(2) and prime(97) and not prime(1) and not prime(91)',
    'n in {1, 6} and n not in 1..5 and n in 1..10 ^ 18 and 1/2 not in 0..1',
    '(if n > 5 then 1 else 1 / 0) = 1 and (n = 6 or 1 / 0 = 1)',
    'count(k in {1, n, 6}: true) = 2 and count(k in 1..9 where prime(k)) = 4',
    'sum(i in 1..3, j in 1..i: j) = 10 and max(k in 1..n: k mod 4) = 3 and min(n, 9, 7) = 6',
    'board[a2] = 1 and board[b2] = 2 and board[c1] = 1 and cell(3, 1) = c1 and width * height = 6',
    'count(line in lines(2): true) = 11 and count(line in lines(1): true) = 6 and no line in lines(4): true',
    'all c, d in cells where c != d: col(c) != col(d) or row(c) != row(d)',
    'no i in 0..0, j in 1..i where 1 / i = 1: true',
    'me = 1 and you = 2',
  ])('%s', (condition) => {
    expect([holds(condition), holds(`not (${condition})`)]).toEqual([true, false]);
  });

  test('a function may be its own argument, take any type, and stand after its use', () => {
    const text = `start n = 1\nmove go k in {f(f(1, 2), f(3, 4))} where same(true, true): n = 0
let f(a, n) = 10 * a + n, same(p, q) = p = q`;
    expect(firstMoves(text)).toEqual(['go:154']);
  });

  test('one effect may set many cells', () => {
    const rules = rulesFrom(
      'board 3 by 1\nmove fill c in cells: board[d] = 1 for d in cells where col(d) >= col(c), board[a1] = 2',
    );
    expect(rules.play(rules.start, 'fill:b1').slice(1)).toEqual([2, 1, 1]);
  });

  test('any plain word can name a counter or a move, and the whole text may be indented', () => {
    expect(firstMoves('  start sum = 3, count = 1\n  move all:\n    sum = sum - count')).toEqual(['all']);
  });

  test('counters stay exact, and keys apart, past doubles', () => {
    const rules = rulesFrom('start n = 10^18\nmove take k in 1..2: n = n - k');
    expect(rules.successors(rules.start).map(rules.key)).toEqual([
      '1,999999999999999999|',
      '1,999999999999999998|',
    ]);
  });

  test('values are written into the text', () => {
    const { text } = withValues(rulesSpec(SAMPLES.cram), valuesFrom('h=10,w=2'));
    expect(text).toBe(SAMPLES.cram.replace('w = 4, h = 3', 'w = 2, h = 10'));
    expect(() => withValues(rulesSpec(SAMPLES.cram), { x: '1' })).toThrow('It has w and h');
  });
});

describe('mistakes', () => {
  const N = 'start n = 5\n';
  // «» mark what is underlined.
  test.each([
    [`${N}move take k in 1..3: n = «m» - k`, 'Line 2: “m” is not a known name.'],
    [`${N}«mvoe» take: n = 0`, 'Did you mean “move”?'],
    [`${N}move take k in 1..3 «n» = n - k`, 'Expected a colon'],
    [`${N}move take k in 1..3 «if» k < n: n = 0`, 'starts with “where”'],
    [`${N}move «k» in 1..3: n = n - k`, 'Give the move a name'],
    [`${N}move take «k»: n = n - k`, 'Say what “k” may be'],
    [`${N}move take k in «3»: n = n - k`, 'Expected a set'],
    [`${N}move take «n» in 1..3: n = 0`, 'already has a meaning'],
    [`${N}move take: «n» - 1`, 'Say what “n” becomes'],
    [`${N}move take k in 1..3: n = n - 2«k»`, 'To multiply'],
    [`${N}move take: «x» = 1`, 'is not a counter'],
    [`${N}move take: n = 1, «n = 2»`, 'only once'],
    [`${N}move a: n = 1\nmove «a»: n = 2`, 'already a move'],
    [`${N}move half: n = «n / 2»`, 'would be 2.5, which is not a whole number'],
    [`${N}move a c in «cells»: n = 0`, 'needs a board'],
    [`${N}let f(a) = «f(a)»\nmove a: n = 0`, 'cannot be defined by itself'],
    [`${N}let f(a) = a + «b»\nmove a: n = 0`, 'not a known name'],
    [`${N}let f(a) = a\nmove a: n = «f(1, 2)»`, 'Write “f(a)”'],
    [`${N}always «n < 5»\nmove a: n = 0`, 'The start breaks'],
    [`${N}move a: heaps «n», 1`, 'smaller heaps'],
    [`${N}move a: n = 0\npayoff n\n«win if n = 0»`, 'has no winner'],
    [`start n = 5«»`, 'needs a move'],
    [`start n = 5, m = «n»\nmove a: n = 0`, 'before the game starts'],
    [`start n = «-1»\nmove a: n = 0`, 'from 0 up'],
    ['board 2 by 2: "XO", «"X"»\nmove a: board[a1] = 1', 'this row has 1'],
    ['board 2 by 2\nmove a c in cells: board[c] = «3»', '0, 1 or 2'],
    [
      'board 2 by 2\nmove a c in cells: board[«cell(col(c) + 9, 1)»] = 1',
      'Line 2: Column 10, row 1 is off the board.',
    ],
  ])('%j', (marked, message) => {
    const error = failureOf(marked.replace(/[«»]/g, ''));
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toContain(message);
    expect(error.cause.mistake).toMatchObject({ start: marked.indexOf('«'), end: marked.indexOf('»') - 1 });
  });

  const doubling = Array.from({ length: 40 }, (_, i) => `let f${i + 1}(a) = f${i}(a) + f${i}(a)`).join('\n');
  test.each([
    [`${N}move a k in 1..10^15 where k < 0: n = 0`, 'steps'],
    [`${N}move a k in 1..10^15: n = 0`, '10,000 moves'],
    [`${N}move a: n = n * n`, '3,000 digits'],
    [`${N}move a where no k in 1..10^6: prime(999999937 + 0 * k) and false: n = 0`, 'steps'],
    [`${N}let f0(a) = a\n${doubling}\nmove a: n = f40(n)`, 'steps'],
    [`let x = sum(k in 1..10^12: 1 / k)\nstart n = x\nmove a: n = 0`, 'steps'],
  ])('no text runs for long: %j', (text, cause) => {
    expect(failureOf(text)).toBeInstanceOf(OutOfReachError);
    expect(failureOf(text).message).toContain(cause);
  });

  test('deep nesting is refused, and never overflows the stack', () => {
    const chain = Array.from({ length: 9 }, (_, i) => `let f${i + 1} = ${'-'.repeat(900)}f${i}`).join('\n');
    expect(failureOf(`${N}let f0 = n\n${chain}\nmove a: n = f9`).message).toContain('nested too deeply');
    expect(failureOf(`${N}move a: n = ${'('.repeat(900)}0${')'.repeat(900)}`)).toBeUndefined();
  });

  test('any damaged sample is a game, or has a mistake inside its text', () => {
    const random = seededRandom(3);
    const texts = Object.values(SAMPLES).map((text) => text.replace(/^#.*\n/, '').match(/\w+|\.\.|\n|\S/g));
    const pieces = texts.flat();
    for (let run = 0; run < 3000; run++) {
      const words = [...texts[random(texts.length)]];
      for (let cuts = 1 + random(2); cuts > 0; cuts--)
        words.splice(random(words.length), random(2), ...(random(3) ? [pieces[random(pieces.length)]] : []));
      const text = words
        .join(' ')
        .replaceAll('\n ', '\n')
        .replace(/([<>!]) =/g, '$1=')
        .replaceAll(':\n', ': ');
      const error = failureOf(text);
      if (!error) continue;
      expect(error.message, text).toMatch(/^Line \d+: /);
      expect(error.cause.mistake.end).toBeLessThanOrEqual(text.length);
    }
  });
});

describe('words', () => {
  test.each([
    ['take-1-3-4', [], 'take 2', 'k must be in {1, 3, 4}, and 2 is not.'],
    ['queen', [], 'down 7', 'k must be in 1..y, which is 1..6 here, and 7 is not.'],
    ['no-repeat', ['take:3'], 'take 3', 'It needs “k != last”. Here k is 3 and last is 3.'],
    ['king', Array(6).fill('down'), 'diagonal', '“y = y - 1” would make y negative.'],
    ['race-to-100', Array(11).fill('add:9'), 'add 2', 'It would break “always total <= 100”.'],
    ['morris', [], 'slid a1 to b1', 'The nearest is “slide”.'],
    ['morris', [], 'slide a1', 'takes 2 values'],
    ['lasker', ['split:2'], 'take 1 from 3', 'There is no heap of 3.'],
  ])('%s after %j refuses %s', (name, line, typed, reason) => {
    const rules = rulesFrom(SAMPLES[name]);
    const position = line.reduce((at, move) => rules.play(at, move), rules.start);
    expect(rules.attempt(position, typed).reason).toContain(reason);
  });
});
