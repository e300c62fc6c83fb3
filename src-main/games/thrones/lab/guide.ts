import type { Conjecture } from '../../hosts';
import { compileCondition } from './language/compile';
import { MistakeError, type Mistake } from './language/mistake';
import { usageOf, VOCABULARY } from './language/vocabulary';
import { STATEMENTS, type Statement } from './statements';

interface Entry {
  readonly usage: string;
  readonly meaning: string;
}

/** What the Lab shows before anything has been computed. */
export interface Guide {
  readonly statements: readonly Statement[];
  readonly examples: readonly (Conjecture & { readonly title: string })[];
  readonly reference: readonly { readonly heading: string; readonly entries: readonly Entry[] }[];
}

const words = (takeVertices: boolean): Entry[] =>
  VOCABULARY.filter(({ parameters }) => parameters.length > 0 === takeVertices).map((word) => ({
    usage: usageOf(word),
    meaning: word.meaning,
  }));

export const GUIDE: Guide = {
  statements: STATEMENTS,
  examples: [
    { title: 'Strong tournaments are wins', hypothesis: 'strong and n > 1', conclusion: 'winner = 1' },
    {
      title: 'Some top scorer wins',
      hypothesis: 'winner = 1',
      conclusion: 'some v: score(v) = maxScore and wins(v)',
    },
    { title: 'Regular means all kings', hypothesis: 'regular', conclusion: 'all v: king(v)' },
    { title: 'Values stay below 5', hypothesis: '', conclusion: 'grundy < 5' },
    {
      title: 'A winning king has no heirs',
      hypothesis: '',
      conclusion: 'all v where king(v) and wins(v): heirs(v) = 0',
    },
  ],
  reference: [
    { heading: 'The tournament', entries: words(false) },
    { heading: 'Its vertices', entries: words(true) },
    {
      heading: 'Quantifiers',
      entries: [
        { usage: 'all v: …', meaning: 'for every vertex v' },
        { usage: 'some v: …', meaning: 'for at least one' },
        { usage: 'no v: …', meaning: 'for none' },
        { usage: 'all u, v: …', meaning: 'for every pair, u = v included' },
        { usage: 'all v where king(v): …', meaning: 'for every king, or whoever meets another condition' },
        { usage: 'count(v: …)', meaning: 'how many vertices meet a condition' },
        { usage: 'sum(v: …)', meaning: 'a number, added up over the vertices' },
      ],
    },
    {
      heading: 'Operators, tightest first',
      entries: [
        { usage: '* / mod + -', meaning: 'exact arithmetic' },
        { usage: '= != < <= > >=', meaning: 'comparisons' },
        { usage: 'not and or implies iff', meaning: 'logic' },
      ],
    },
  ],
};

/** The first thing wrong with a condition, if anything is. */
export function findMistake(source: string): Mistake | undefined {
  try {
    compileCondition(source);
    return undefined;
  } catch (error) {
    if (error instanceof MistakeError) return error.mistake;
    throw error;
  }
}
