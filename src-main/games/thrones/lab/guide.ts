import type { Conjecture } from './work';
import { compileCondition, compileMeasure } from './language/dialect';
import { glossaryOf, type Entry, type Glossary } from '../../../language/glossary';
import { MistakeError, type Mistake } from '../../../language/mistake';
import { VOCABULARY } from './language/vocabulary';
import { STATEMENTS, type Statement } from './statements';
import type { Measurement } from './tally';

/** What the Lab shows before anything has been computed. */
export interface Guide {
  readonly statements: readonly Statement[];
  readonly examples: readonly (Conjecture & { readonly title: string })[];
  readonly measurements: readonly (Measurement & { readonly title: string })[];
  readonly glossary: Glossary;
}

const words = (takeVertices: boolean): Entry[] =>
  VOCABULARY.filter(({ parameters }) => parameters.length > 0 === takeVertices);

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
  measurements: [
    { title: 'Who wins, as n grows', by: 'winner', against: 'n', condition: '' },
    { title: 'Heirs against the winner', by: 'heirs', against: 'winner', condition: 'strong' },
    { title: 'Winning moves', by: 'count(v: wins(v))', against: '', condition: 'winner = 1' },
    {
      title: 'Moves that win, by the top score left',
      by: 'wins(move)',
      against: 'after(move: maxScore)',
      condition: '',
    },
    {
      title: 'Fewest kings after a winning move',
      by: 'min(v where wins(v): after(v: kings))',
      against: 'kings',
      condition: 'some v: wins(v)',
    },
  ],
  glossary: glossaryOf([
    { heading: 'The tournament', entries: words(false) },
    { heading: 'Its vertices', entries: words(true) },
    {
      heading: 'In Measure',
      entries: [
        { usage: 'move', meaning: 'each legal deletion in turn, which counts moves instead of tournaments' },
      ],
    },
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
        { usage: 'max(v: …)', meaning: 'its greatest value; min gives the least' },
        { usage: 'max(a, b)', meaning: 'the greater of two numbers' },
        { usage: 'after(v: …)', meaning: 'any expression, once v is deleted' },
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
  ]),
};

/** A `quantity` and a `filter` are a measurement's, and so may be about a move. */
export const EXPRESSION_TYPES = ['condition', 'quantity', 'filter'] as const;
export type ExpressionType = (typeof EXPRESSION_TYPES)[number];

/** The first thing wrong with an expression, if anything is. */
export function findMistake(source: string, type: ExpressionType = 'condition'): Mistake | undefined {
  try {
    if (type === 'condition') compileCondition(source);
    else compileMeasure(source, type === 'filter' ? 'condition' : undefined);
    return undefined;
  } catch (error) {
    if (error instanceof MistakeError) return error.mistake;
    throw error;
  }
}
