// A user's rules with varied starts, for exam sheets.
import { InputError } from '../../base/errors';
import { between, seededRandom, type Random } from '../../base/random';
import type { Move } from '../../core/rules';
import { quote } from '../../formats/text';
import type { ExamGames } from '../kind';
import { rulesFrom } from './rules';
import { spaceOf } from './space';
import { rulesSpec, sizesIn, withValues, type RulesSpec } from './spec';

type Range = readonly [name: string, least: number, most: number];

/** A counter that starts higher gives more positions than a page has rows. */
const HIGHEST = 24;
const LONGEST_OPENING = 8;
const MOST_TRIES = 100;

const SAMPLE = `# Two heaps: a move takes 1 or 2 counters from heap a, or 1 or 3 from heap b.
start a = 5, b = 6
move from_a k in {1, 2}: a = a - k
move from_b k in {1, 3}: b = b - k
`;

function typedRanges(typed: string): Range[] {
  return typed.split(',').map((part) => {
    const [, name, least, most] = /^\s*([^\s=]+)\s*=\s*(\d{1,9})\s*\.\.\s*(\d{1,9})\s*$/.exec(part) ?? [];
    if (!name || Number(least) > Number(most))
      throw new InputError(`Give each start as a name and a range, such as n=10..20; found ${quote(part)}.`);
    return [name, Number(least), Number(most)];
  });
}

function usualRanges(spec: RulesSpec): Range[] {
  const { names } = spaceOf(spec);
  return Object.entries(sizesIn(spec))
    .filter(([name, size]) => names.includes(name) && size !== '0')
    .map(([name, size]) => {
      const most = Math.min(Number(size), HIGHEST);
      return [name, Math.ceil(most / 3), most];
    });
}

function withOpening(spec: RulesSpec, random: Random): RulesSpec {
  const rules = rulesFrom(spec.text);
  const opening: Move[] = [];
  let position = rules.start;
  for (let left = random(LONGEST_OPENING + 1); left > 0; left--) {
    const moves = rules.moves(position);
    if (moves.length === 0) break;
    const move = moves[random(moves.length)];
    opening.push(move);
    position = rules.play(position, move);
  }
  return { ...spec, opening };
}

function varied(spec: RulesSpec, starts: string, random: Random): RulesSpec {
  if (!starts && rulesFrom(spec.text).machine.setup.grid) return withOpening(spec, random);
  const ranges = starts ? typedRanges(starts) : usualRanges(spec);
  if (ranges.length === 0) return withOpening(spec, random);
  const space = spaceOf(spec);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const sizes = Object.fromEntries(
      ranges.map(([name, least, most]) => [name, String(between(random, least, most))]),
    );
    if (space.positionAt(sizes)) return withValues(spec, sizes);
  }
  throw new InputError('The rules allow none of those starts. Give other ranges.');
}

export const variedStarts: ExamGames<RulesSpec> = {
  parameters: [
    { name: 'text', label: 'Rules', initial: SAMPLE },
    { name: 'starts', label: 'Starts, as name=from..to', initial: '' },
    {
      name: 'play',
      label: 'Play',
      initial: 'As written',
      choices: [{ value: 'As written' }, { value: 'Misère' }],
    },
  ],
  valuesOf: ({ text, misere }) => ({ text, play: misere ? 'Misère' : 'As written' }),
  create({ text, starts, play }, seed) {
    const spec = varied(rulesSpec(text), starts.trim(), seededRandom(seed));
    return play === 'Misère' ? { ...spec, misere: true } : spec;
  },
};
