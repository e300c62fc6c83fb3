// The node tools edit the text that the user typed.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { InputError } from '../../../src-main/base/errors';
import { rulesOf } from '../../../src-main/games/registry';
import {
  addMove,
  deleteMove,
  edited,
  nameMove,
  setMover,
  setOdds,
  setPayoff,
  shiftMove,
} from '../../../src-main/games/tree/edits';
import { readTyped, withText } from '../../../src-main/games/tree/formats/json';
import { writeOutline } from '../../../src-main/games/tree/formats/write-outline';
import { nestedLists, trees } from './trees';

const typed = (text) => withText(readTyped(text), text);

const EXAM = '# my exam question 3\nleft:   # the trap\n  a: 3\n  b: 5\nright:\n  a: 2\n  b: 9\n';
const LIST = '# week 2\ntree = [\n  [3,5],  # the trap\n  # safe\n  [2, 9.50]\n]  # end';
const MIXED =
  'pass:  1/2\n\n# risky\nbid: @A\n\tlow: [4,1]  # list\n\thigh: chance\n\t\tsold (25%): 6\n\t\tunsold: -1\nwait:\n\tbid: see A';

test.each([
  [EXAM, ['left', 'a'], setPayoff('4'), EXAM.replace('a: 3', 'a: 4')],
  [EXAM, ['left'], nameMove('up'), EXAM.replace('left', 'up')],
  [EXAM, ['left'], addMove, EXAM.replace('b: 5', 'b: 5\n  3: 5')],
  [EXAM, ['left'], setMover(1), EXAM.replace('left:', 'left: player 1')],
  [EXAM, ['right', 'a'], deleteMove, EXAM.replace('  a: 2\n', '')],
  [
    EXAM,
    ['left'],
    shiftMove(1),
    '# my exam question 3\nright:\n  a: 2\n  b: 9\nleft:   # the trap\n  a: 3\n  b: 5\n',
  ],
  [LIST, ['1', '2'], setPayoff('7'), LIST.replace('3,5', '3,7')],
  [LIST, ['1'], addMove, LIST.replace('3,5', '3,5,5')],
  [LIST, ['1'], shiftMove(1), '# week 2\ntree = [\n  # safe\n  [2, 9.50],\n  [3,5]  # the trap\n]  # end'],
  ['# week 2\n[1, 2]', ['1'], nameMove('up'), '# week 2\nup: 1\n2: 2'],
  [MIXED, ['bid', 'low', '2'], setPayoff('0'), MIXED.replace('4,1', '4,0')],
  [MIXED, ['bid', 'high', 'sold'], setPayoff('7'), MIXED.replace(': 6', ': 7')],
  [
    MIXED,
    ['bid', 'low', '1'],
    nameMove('x'),
    MIXED.replace(' [4,1]  # list', '  # list\n\t\tx: 4\n\t\t2: 1'),
  ],
  [
    'S\n- L # mine\n  - 4\n  - 7\n- R\n  - 6',
    ['L', '1'],
    setPayoff('5'),
    'S\n- L # mine\n  - 5\n  - 7\n- R\n  - 6',
  ],
])('an edit changes only its own part of the text %#', (text, line, change, expected) =>
  expect(edited(typed(text), line, change).game.text).toBe(expected),
);

const commented = (lines) => `# title\n${lines.map((line, index) => `${line}  # note ${index}.`).join('\n')}`;

const TEXTS = fc.oneof(
  fc.constantFrom(
    EXAM,
    LIST,
    MIXED,
    'a: see N # early\nb: @N\n  c: 1 # one\n  d: [2, 3]',
    'MIN [[1, 2], 3] # all',
  ),
  nestedLists.map((list) => commented(JSON.stringify(list, null, 1).split('\n'))),
  ...[trees(), trees({ payoffs: 0 }), trees({ hasChance: true, payoffs: 2 })].map((each) =>
    each.map((spec) => commented(writeOutline(spec))),
  ),
);
const CHANGES = [
  addMove,
  deleteMove,
  shiftMove(1),
  shiftMove(-1),
  nameMove('a: #b'),
  nameMove(''),
  setPayoff('1/7'),
  setPayoff('(1, 2)'),
  setOdds('1/5'),
  setMover(1),
  setMover(2),
  setMover('chance'),
];

function lineIn(spec, picks) {
  const rules = rulesOf(spec);
  let position = rules.start;
  return picks.flatMap((pick) => {
    const moves = rules.moves(position);
    if (moves.length === 0) return [];
    position = rules.play(position, moves[pick % moves.length]);
    return moves[pick % moves.length];
  });
}

test('the edited text reads back as the edited tree, and has its comments', () => {
  const steps = fc.array(fc.tuple(fc.array(fc.nat(2), { maxLength: 4 }), fc.constantFrom(...CHANGES)), {
    minLength: 1,
    maxLength: 4,
  });
  const commentsIn = (text) => (text.match(/# .*/g) ?? []).sort();
  fc.assert(
    fc.property(TEXTS, steps, (text, edits) => {
      let spec = typed(text);
      for (const [picks, change] of edits) {
        const line = lineIn(spec, picks);
        let wanted;
        try {
          wanted = edited({ ...spec, text: undefined }, line, change).game;
        } catch (error) {
          expect(error).toBeInstanceOf(InputError);
          continue;
        }
        const { game } = edited(spec, line, change);
        expect(writeOutline(readTyped(game.text)), game.text).toEqual(writeOutline(game));
        // Without its text, a node that is reached on either player's turn is two nodes.
        if (spec.text === text && text !== MIXED) expect(writeOutline(game)).toEqual(writeOutline(wanted));
        if (change !== deleteMove) expect(commentsIn(game.text)).toEqual(commentsIn(spec.text));
        spec = game;
      }
    }),
    { seed: 22, numRuns: 400 },
  );
});
