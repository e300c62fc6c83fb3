// What an editor needs in order to colour, complete and explain a dialect.
import type { Word } from './words';

/** An entry whose usage starts with a word is offered as a completion of that word. */
export type Entry = Pick<Word, 'usage' | 'meaning'>;

export interface Section {
  readonly heading: string;
  readonly entries: readonly Entry[];
}

export interface Glossary {
  readonly keywords: readonly string[];
  readonly sections: readonly Section[];
}

const KEYWORDS = 'all some no in where if then else not and or implies iff mod div xor'.split(' ');

/** Takes words, or any other entries, and keeps only what can be sent to the window. */
export function glossaryOf(sections: readonly Section[], ownKeywords: readonly string[] = []): Glossary {
  return {
    keywords: [...KEYWORDS, ...ownKeywords],
    sections: sections.map(({ heading, entries }) => ({
      heading,
      entries: entries.map(({ usage, meaning }) => ({ usage, meaning })),
    })),
  };
}
