// Sentences about a game of rules, in its author's own names.
import { exactText } from '../../base/exact';
import { listed, typeset } from '../../base/words';
import type { Wording } from '../../core/game';
import type { Move } from '../../core/rules';
import type { Position } from './machine';
import { sourceOf } from './program';
import type { WrittenRules } from './rules';

/** A move with one of these names is said as a verb. Any other, such as "left", is something that a player plays. */
const VERBS = new Set(
  `add advance bite break capture claim clear colour color cross cut decrease delete divide double drop eat empty fill flip
  give grab halve hop increase jump keep knock leave mark merge move multiply nibble pass pick place pour pull push put reduce
  remove retreat return say score shift slide split step subtract swap take transfer triple turn wait write`.split(
    /\s+/,
  ),
);

const thirdPerson = (verb: string): string =>
  verb.replace(/(?<![aeiou])y$/, 'ie').replace(/(s|sh|ch)$/, '$1e') + 's';

const LONGEST_QUOTE = 48;

export function rulesWording(rules: WrittenRules): Partial<Wording<Position>> {
  const { machine } = rules;
  const { program, counters, setup } = machine;
  const { grid, splits } = setup;
  const valuesIn = (position: Position): string[] =>
    position.slice(1, splits ? undefined : 1 + counters.length).map(exactText);
  const equations = (position: Position): string[] =>
    valuesIn(position).map((value, index) => `${counters[index]} = ${value}`);
  const boardText = (position: Position): string[] =>
    grid ? [grid.text((cell) => '·XO'[position[1 + counters.length + cell] as number])] : [];

  function nodeLabel(position: Position): string {
    const values = valuesIn(position);
    if (splits) return values.join(' + ') || 'none';
    const numbers = values.length > 1 ? [`(${values.join(', ')})`] : values;
    return [...boardText(position), ...numbers].join(' ');
  }

  function positionPhrase(position: Position): string {
    if (grid) return `the position ${[...boardText(position), ...equations(position)].join(', ')}`;
    if (!splits) return equations(position).join(', ');
    const sizes = valuesIn(position);
    return sizes.length === 0
      ? 'no heaps'
      : `${sizes.length > 1 ? 'heaps' : 'a heap'} of ${listed(sizes, 100)}`;
  }

  function partsOf(move: Move): { name: string; rest: string } {
    const [own, heap] = move.split('@');
    const [name, ...values] = own.split(':');
    const isJourney = values.length === 2 && values.every((value) => /^[a-z]\d+$/.test(value));
    const said = typeset(values.join(isJourney ? ' to ' : ', ')).replaceAll('+', '–');
    return { name: name.replaceAll('_', ' '), rest: (said && ` ${said}`) + (heap ? ` from ${heap}` : '') };
  }

  function whyOver(position: Position): string {
    const ending = machine.endingAt(position);
    if (!ending) return 'No move is left';
    const source = sourceOf(program, ending);
    const comment = /^[ \t]*#\s*(.*?)[.\s]*$/m.exec(program.text.slice(ending.end).split('\n')[0])?.[1];
    return (
      comment ||
      (source.length > LONGEST_QUOTE
        ? `The “${ending.outcome} if” rule is met`
        : `The rule “${source}” is met`)
    );
  }

  const statements = program.moves.map((rule) => sourceOf(program, rule));
  const labelled = counters.length > 1 ? `(${counters.join(', ')})` : counters.at(0);
  return {
    summary: ['Your rules', grid?.size, equations(machine.start).join(', ')].filter(Boolean).join(' · '),
    description:
      program.description.replace(/(?<=[\p{L}\d])$/u, '.') || `The moves are: ${statements.join('; ')}.`,
    nodeLegend: splits
      ? 'Node: the heaps.'
      : labelled && `Node: ${grid ? 'the board, and ' : ''}${labelled}.`,
    nodeLabel,
    positionPhrase,
    moveLabel: (move) => partsOf(move).name + partsOf(move).rest,
    moveClause(position, move) {
      const { name, rest } = partsOf(move);
      const [verb, ...others] = name.split(' ');
      const action = VERBS.has(verb.toLowerCase())
        ? [thirdPerson(verb.toLowerCase()), ...others].join(' ')
        : `plays ${name}`;
      return action + rest + (grid ? '' : `, leaving ${positionPhrase(rules.play(position, move))}`);
    },
    whyOver,
  };
}
