import type { Facts } from '../facts';

/** A name of the language. It takes as many vertices as it has parameters. */
type Fact = {
  readonly usage: string;
  readonly parameters: readonly string[];
  readonly meaning: string;
} & (
  | { readonly type: 'number'; readonly read: Read<number> }
  | { readonly type: 'condition'; readonly read: Read<boolean> }
);

type Read<Result> = (facts: Facts, first: number, second: number) => Result;

function signature(usage: string): Pick<Fact, 'usage' | 'parameters'> {
  return { usage, parameters: usage.match(/\w+/g)?.slice(1) ?? [] };
}

function number(usage: string, meaning: string, read: Read<number>): Fact {
  return { ...signature(usage), meaning, type: 'number', read };
}

function condition(usage: string, meaning: string, read: Read<boolean>): Fact {
  return { ...signature(usage), meaning, type: 'condition', read };
}

export const VOCABULARY: readonly Fact[] = [
  number('n', 'the number of vertices', (t) => t.n),
  number('winner', '1 or 2: who wins under best play', (t) => (t.moverWins() ? 1 : 2)),
  number('grundy', 'the Grundy value', (t) => t.grundy()),
  number('kings', 'the number of kings', (t) => t.kingCount),
  number('heirs', 'the number of vertices that are an heir of some vertex', (t) => t.heirCount),
  number('maxScore', 'the highest score', (t) => t.maxScore),
  number('minScore', 'the lowest score', (t) => Math.min(t.n, ...t.scores)),
  number('components', 'the number of strong components', (t) => t.componentCount),
  condition('strong', 'every vertex can reach every other', (t) => t.componentCount <= 1),
  condition('regular', 'all scores are equal', (t) => t.scores.every((score) => 2 * score === t.n - 1)),
  condition('king(v)', 'v is a king', (t, v) => t.isKing(v)),
  condition('source(v)', 'v beats all others', (t, v) => t.scores[v] === t.n - 1),
  number('score(v)', 'how many vertices v beats', (t, v) => t.scores[v]),
  number('heirs(v)', 'how many become kings when v is deleted', (t, v) => t.heirCountOf(v)),
  number('component(v)', 'the place of v’s strong component, 1 at the top', (t, v) => t.components[v]),
  number('componentSize(v)', 'how many vertices that component has', (t, v) => t.componentSize(v)),
  condition('legal(v)', 'the rules allow deleting v', (t, v) => t.isLegal(v)),
  condition('wins(v)', 'deleting v is legal and wins', (t, v) => t.wins(v)),
  number('valueAfter(v)', 'the Grundy value once v is deleted', (t, v) => t.grundy(v)),
  condition('parityMove(v)', 'the parity rule may choose v', (t, v) => t.isParityMove(v)),
  condition('beats(u, v)', 'u beats v', (t, u, v) => t.beats(u, v)),
  condition('heir(u, v)', 'u is an heir of v', (t, u, v) => t.isHeir(u, v)),
];
