import type { Conjecture } from './work';
import type { Measurement } from './tally';

/** What the Lab has a card for. */
export interface Statement {
  readonly id: string;
  readonly title: string;
  readonly kind: 'theorem' | 'conjecture' | 'question';
  readonly text: string;
  /** The proof of a theorem; otherwise, how the statement is read. A string a paragraph. */
  readonly argument: readonly string[];
  /** The statement in the conjecture language. A question has none. */
  readonly conjecture?: Conjecture;
  /** Leads to the tournaments behind its table. */
  readonly measurement?: Measurement;
}

/** From Williams and Brown's talk "The Game of Thrones" (2014). Each proof uses only those before it. */
export const STATEMENTS: readonly Statement[] = [
  {
    id: 'king-exists',
    title: 'There is always a king',
    kind: 'theorem',
    text: 'Every tournament has a king: a vertex that reaches every other in one or two steps.',
    argument: [
      'Take a vertex x of highest score, the score being how many vertices it beats. If x could not reach some y in two steps, then y would beat x and also everything that x beats. That would give y a higher score than x. So x is a king.',
    ],
    conjecture: { hypothesis: '', conclusion: 'kings >= 1' },
  },
  {
    id: 'subtournament',
    title: 'Subtournaments',
    kind: 'theorem',
    text: 'An induced subgraph of a tournament is a tournament.',
    argument: [
      'Being a tournament is a condition on pairs: each has exactly one arc. Deleting vertices leaves the arc of every remaining pair as it was. So every position of the game is again a tournament, and it is enough to check the pairs.',
    ],
    conjecture: { hypothesis: '', conclusion: 'all u, v where u != v: beats(u, v) iff not beats(v, u)' },
  },
  {
    id: 'beaten-by-king',
    title: 'Beaten by a king',
    kind: 'theorem',
    text: 'A vertex that is beaten is beaten by a king.',
    argument: [
      'The vertices that beat v form a tournament, so they have a king k of their own, which reaches all of them within two steps. It also beats v, and through v reaches everything that v beats. No other vertex exists, so k is a king of the whole tournament.',
    ],
    conjecture: { hypothesis: '', conclusion: 'all v where not source(v): some k: king(k) and beats(k, v)' },
  },
  {
    id: 'lone-king',
    title: 'A lone king is a source',
    kind: 'theorem',
    text: 'If there is exactly one king, it is a source: it beats all others, and so has score n − 1.',
    argument: [
      'If the only king were beaten, it would be beaten by a king, and that would be a second one.',
      'Conversely, nobody can reach a source, so it is the only king. The game therefore ends exactly when a source appears.',
    ],
    conjecture: { hypothesis: 'kings = 1', conclusion: 'all v where king(v): score(v) = n - 1' },
  },
  {
    id: 'king-counts',
    title: 'Impossible numbers of kings',
    kind: 'theorem',
    text: 'No tournament has exactly 2 kings, and none on 4 vertices has 4.',
    argument: [
      'Where there are two kings, each is reached by the other, so each is beaten, and a vertex that is beaten is beaten by a king (the theorem “Beaten by a king”). If they were the only two, each would have to beat the other, but only one arc joins them.',
      'If all 4 vertices are kings, none has score 0 or 3. The scores add up to 6, so they are 2, 2, 1, 1. Of the two vertices of score 1, say x beats y. Then x reaches only y and the one vertex that y beats, so x is no king.',
    ],
    conjecture: { hypothesis: '', conclusion: 'kings != 2 and not (n = 4 and kings = 4)' },
  },
  {
    id: 'mousley',
    title: 'Mousley’s function',
    kind: 'theorem',
    text: 'At most f(m, n) vertices have score m, where f(m, n) is 2n − 2m − 1 if m > (n − 1)/2, and 2m + 1 otherwise.',
    argument: [
      'Suppose that k vertices have score m. Each of the k(k − 1)/2 arcs among them is a win for one of them, and together they have k · m wins. So (k − 1)/2 ≤ m, that is, k ≤ 2m + 1.',
      'Each also has n − 1 − m losses, and counting those in the same way gives k ≤ 2n − 2m − 1. The function f is the smaller of the two bounds.',
    ],
    conjecture: {
      hypothesis: '',
      conclusion:
        'all v: count(u: score(u) = score(v)) <= 2 * score(v) + 1 and count(u: score(u) = score(v)) <= 2 * n - 2 * score(v) - 1',
    },
  },
  {
    id: 'score-n-2',
    title: 'Score n − 2 wins at once',
    kind: 'theorem',
    text: 'A tournament with no source and a vertex of score n − 2 is a win for the player to move. There are at most 3 such vertices.',
    argument: [
      'There is no source, so the game is not over. A vertex x of score n − 2 is beaten by just one vertex y, and y is a king, because whoever is beaten is beaten by a king. Delete y. Now x is a source, so it is the only king, and the mover has won.',
      'The bound of 3 is Mousley’s function at m = n − 2.',
    ],
    conjecture: {
      hypothesis: '(no v: source(v)) and (some v: score(v) = n - 2)',
      conclusion:
        'count(v: score(v) = n - 2) <= 3 and all x, y where score(x) = n - 2 and beats(y, x): wins(y)',
    },
    measurement: { by: 'winner', against: 'some v: source(v)', condition: 'some v: score(v) = n - 2' },
  },
  {
    id: 'parity-rule',
    title: 'The parity rule',
    kind: 'conjecture',
    text: 'In every winning position, this rule has a winning move. Take a vertex x of highest score. If an even number of vertices beat x, delete x. Otherwise delete a king that beats x.',
    argument: [
      'The talk offers this as “a possible winning algorithm”. The name is Riposte’s, and so is reading its condition as an even number of vertices that beat x. The talk leaves ties open, so the rule is given the benefit of the doubt: it fails only where no way of breaking ties wins.',
    ],
    conjecture: { hypothesis: 'winner = 1', conclusion: 'some v: parityMove(v) and wins(v)' },
    measurement: { by: 'some v: parityMove(v) and wins(v)', against: 'n', condition: 'winner = 1' },
  },
  {
    id: 'heirs',
    title: 'Do heirs matter?',
    kind: 'question',
    text: 'An heir of x is a vertex that is not a king, and becomes one when x is deleted. Do heirs bear on the winning strategy?',
    argument: [
      'The talk leaves this open. The table takes every king of every unfinished game, and counts how often deleting it wins. A move that ends the game always wins and never has an heir, so those moves are counted apart. The table shows a tendency at most, and proves nothing.',
    ],
    measurement: {
      by: 'count(v where king(v) and heirs(v) > 0: wins(v))',
      against: 'n',
      condition: 'no v: source(v)',
    },
  },
];
