/** What a certificate may take on trust. Each is a name, a colon and a sentence. */
export const THEOREMS = {
  'score-n-2': 'Score n − 2: with no source, a vertex of score n − 2 makes the position a win for the mover.',
  'top-component':
    'Top component: vertices that all the rest beat are never kings, so deleting one is illegal or a pass, and passes cancel in pairs.',
  xor: 'Sprague–Grundy: the value of a sum is the XOR of the values of its parts, and a Nim heap’s value is its size.',
};

/** A theorem as it is cited inside another sentence. */
export const theoremName = (theorem: string): string => theorem.slice(0, theorem.indexOf(':'));
