// Sentences about a game of rules, in its author's own names.
import { absolute, compare, exactText, subtract } from '../../base/exact';
import { capitalised, listed, typeset } from '../../base/words';
import type { Wording } from '../../core/game';
import type { Move } from '../../core/rules';
import { NO_MOVE } from '../../core/values/all';
import { namesOf } from '../../core/words';
import {
  boardChange,
  isName,
  mainEffectOf,
  marksArePlayers,
  marksIn,
  partsOfMove,
  stepOf,
  type MoveParts,
} from './changes';
import { turnIn, type Machine, type Position } from './machine';
import { sourceOf, type MoveRule } from './program';
import type { WrittenRules } from './rules';

/** A move with one of these names is said as a verb. Any other, such as "left", is something that a player plays. */
const VERBS = new Set(
  `add advance bite break capture claim clear colour color cover cross cut decrease delete divide double drop eat empty fill
  flip give grab halve hop increase jump keep knock leave mark merge move multiply nibble pass pick place pour pull push put
  reduce remove retreat return say score shift slide split step subtract swap take transfer triple turn wait write`.split(
    /\s+/,
  ),
);
/** These need an object: "places an X on b2". */
const PLACING = ['place', 'put', 'write', 'drop'];

const thirdPerson = (verb: string): string =>
  verb.replace(/(?<![aeiou])y$/, 'ie').replace(/(s|sh|ch)$/, '$1e') + 's';

const LONGEST_QUOTE = 48;

const nameOf = (rule: MoveRule): string => rule.name.text.replaceAll('_', ' ').trim() || rule.name.text;

/** In "take k in 1..5: n = n - k * k", the move with k = 3 does not take 3. */
function misleads(rule: MoveRule): boolean {
  const effect = mainEffectOf(rule);
  const step = effect && (stepOf(effect, '-') ?? stepOf(effect, '+'));
  return step !== undefined && rule.variables.length === 1 && !isName(step, rule.variables[0].name.text);
}

const isCell = (value: string): boolean => /^[a-z]\d+$/.test(value);

/** What follows a move's name: " 3", " a1–b1" or " (k = 3)". */
function choiceText({ rule, values }: MoveParts): string {
  if (values.length === 0) return '';
  const said = typeset(values.join(values.every(isCell) ? '–' : ', ')).replaceAll('+', '–');
  return misleads(rule) && !isCell(said) ? ` (${rule.variables[0].name.text} = ${said})` : ` ${said}`;
}

export function moveLabel(machine: Machine, move: Move): string {
  const parts = partsOfMove(machine, move);
  if (!parts) return move;
  return nameOf(parts.rule) + choiceText(parts) + (parts.heap ? ` from ${parts.heap}` : '');
}

/** What a verb is done to: " 3", " from a1 to b1" or " an X on b2". */
function objectText(rules: WrittenRules, position: Position, move: Move, parts: MoveParts): string {
  const { machine } = rules;
  const { rule, values } = parts;
  const names = machine.setup.grid?.names ?? [];
  const next = rules.play(position, move);
  const { cells, journey, fills } = boardChange(machine, position, next);
  if (journey && !['flip', 'turn', 'swap'].includes(rule.name.text))
    return ` from ${names[journey[0]]} to ${names[journey[1]]}`;
  if (fills && cells.length === 1 && PLACING.includes(rule.name.text))
    return ` an ${'·XO'[marksIn(machine, next)[cells[0]]]} on ${names[cells[0]]}`;
  if (values.length > 1 && values.every(isCell)) return ` ${listed(values)}`;

  const own = parts.heap ? [position[0], parts.heap] : position;
  const after = parts.heap ? rules.play(own, move) : next;
  if (
    rule.effects.some(({ kind }) => kind === 'heaps') &&
    ['split', 'divide', 'break'].includes(rule.name.text)
  )
    return ` ${exactText(own[1])} into ${listed(after.slice(1).map(exactText)) || 'nothing'}`;
  const place = 1 + machine.counters.indexOf(mainEffectOf(rule)?.name.text ?? '');
  const amount = misleads(rule) ? ` ${exactText(absolute(subtract(own[place], after[place] ?? 0)))}` : '';
  return (
    (values.some(isCell) ? '' : amount) +
    choiceText(parts) +
    (parts.heap ? ` from a heap of ${parts.heap}` : '')
  );
}

function actionText(rules: WrittenRules, position: Position, move: Move): string {
  const { machine } = rules;
  const parts = partsOfMove(machine, move);
  const [verb, ...others] = parts ? nameOf(parts.rule).toLowerCase().split(' ') : [];
  if (parts && VERBS.has(verb))
    return [thirdPerson(verb), ...others].join(' ') + objectText(rules, position, move, parts);
  const { cells, fills } = boardChange(machine, position, rules.play(position, move));
  const filled = fills && cells.length > 1 ? cells.map((cell) => machine.setup.grid?.names[cell] ?? '') : [];
  return `plays “${moveLabel(machine, move)}”${filled.length > 0 ? `, filling ${listed(filled)}` : ''}`;
}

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

  function countersPhrase(position: Position): string {
    const sizes = valuesIn(position);
    if (!splits)
      return sizes.length > 1 ? `(${counters.join(', ')}) = (${sizes.join(', ')})` : equations(position)[0];
    if (sizes.length === 0) return 'no heaps';
    return `${sizes.length > 1 ? 'heaps' : 'a heap'} of ${listed(sizes, 100)}`;
  }

  function positionPhrase(position: Position): string {
    if (!grid) return countersPhrase(position);
    return `the position ${boardText(position)[0]}${counters.length > 0 ? ` with ${countersPhrase(position)}` : ''}`;
  }

  function moveClause(position: Position, move: Move): string {
    const next = rules.play(position, move);
    const action = actionText(rules, position, move);
    const changes = counters.map((_, index) => compare(next[1 + index] ?? 0, position[1 + index]));
    const grows = !splits && changes.every((change) => change >= 0);
    // "Splits 7 into 4 and 3" has said it all.
    const isSaid = splits ? position.length === 2 && action.includes(' into ') : !changes.some(Boolean);
    const result = isSaid ? '' : `, ${grows ? 'making' : 'leaving'} ${countersPhrase(next)}`;
    return action + result + (turnIn(next) === turnIn(position) ? ', and keeps the turn' : '');
  }

  function whyOver(position: Position): string {
    const ending = machine.endingAt(position);
    if (!ending) return NO_MOVE;
    const comment = /^[ \t]*#\s*(.*?)[.\s]*$/m.exec(program.text.slice(ending.end).split('\n')[0])?.[1];
    if (comment) return capitalised(comment);
    const source = sourceOf(program, ending);
    return source.length > LONGEST_QUOTE
      ? `The last move met the “${ending.outcome} if” rule`
      : `The last move met the rule “${source}”`;
  }

  // An opening comment such as "Cram: cover two cells" names the game.
  const [, title = 'Your rules', rest] =
    /^((?:[^\s:.,]{1,20} ){0,3}[^\s:.,]{1,20}): (.+)/.exec(program.description) ?? [];
  const description = rest ? capitalised(rest) : program.description;
  const statements = program.moves.map((rule) => sourceOf(program, rule).replace(/^move\s+/, ''));
  const [one, two] = namesOf(rules);
  const labelled = counters.length > 1 ? `(${counters.join(', ')})` : counters.at(0);
  return {
    summary: [title, grid?.size, equations(machine.start).join(', ')].filter(Boolean).join(' · '),
    description: description.replace(/(?<=[\p{L}\d])$/u, '.') || `The moves are: ${statements.join('; ')}.`,
    nodeLegend: splits
      ? 'Node: the heaps.'
      : labelled && `Node: ${grid ? 'the board, and ' : ''}${labelled}.`,
    pictureLegend: marksArePlayers(machine) ? `${one} is X, and ${two} is O.` : undefined,
    nodeLabel,
    positionPhrase,
    moveLabel: (move) => moveLabel(machine, move),
    moveClause,
    whyOver,
  };
}
