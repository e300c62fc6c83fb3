import { InputError } from '../base/errors';

/** Offsets into the text, the end excluded. Empty where something is missing. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

export interface Mistake extends Span {
  readonly message: string;
  /** Known names that could replace the span, nearest first. */
  readonly suggestions: readonly string[];
}

export class MistakeError extends InputError {
  readonly mistake: Mistake;

  constructor({ start, end }: Span, message: string, suggestions: readonly string[] = []) {
    super(message);
    this.mistake = { start, end, message, suggestions };
  }
}

/**
 * Where a failure arose, as far as it says: the mistake in the text, and the moves that lead to it. Such an error has
 * a `MistakeError` as its cause, or after a trip between threads, a plain copy of one.
 */
export function whereaboutsOf(error: Error): { mistake?: Mistake; line?: readonly string[] } {
  const { cause, line } = error as { cause?: Partial<MistakeError>; line?: readonly string[] };
  return { mistake: cause?.mistake, line };
}

function editDistance(a: string, b: string): number {
  let row = Array.from({ length: b.length + 1 }, (_, j) => j);
  for (let i = 0; i < a.length; i++) {
    const next = [i + 1];
    for (let j = 0; j < b.length; j++) {
      next.push(Math.min(row[j] + Number(a[i] !== b[j]), row[j + 1] + 1, next[j] + 1));
    }
    row = next;
  }
  return row[b.length];
}

/** The three known names that are most like the word. */
export function nearestNames(word: string, known: readonly string[]): string[] {
  const typed = word.toLowerCase();
  const distance = (name: string): number => {
    const related = Math.min(name.length, typed.length) > 2 && (name.includes(typed) || typed.includes(name));
    return editDistance(typed, name) / Math.max(typed.length, name.length) - (related ? 0.25 : 0);
  };
  return [...new Set(known)]
    .map((name) => ({ name, distance: distance(name.toLowerCase()) }))
    .sort((a, b) => a.distance - b.distance)
    .slice(0, 3)
    .map(({ name }) => name);
}
