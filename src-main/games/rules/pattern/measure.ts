// Guesses why play ends: a quantity that every move lowers.
import { compare, type Exact } from '../../../base/exact';
import { unknown } from '../../../language/smt';
import { Unroller, type Formula } from '../../../language/symbolic';
import type { Box } from './box';
import type { CounterGame, Point } from './counter-game';
import { sumText } from './formula';
import { spread } from './replies';

/** The largest number that the rules compare anything with, which may be what a growing counter stops at. */
function ceilingOf({ machine }: CounterGame): number {
  const { always, endings, moves } = machine.program;
  const unroller = new Unroller(machine.compiler.dialect, new Map());
  const largestIn = (formula: Formula): number =>
    'known' in formula ? Number(formula.known) || 0 : Math.max(0, ...formula.args.map(largestIn));
  const tests = [
    ...always,
    ...endings.map(({ condition }) => condition),
    ...moves.flatMap(({ filter }) => filter ?? []),
  ];
  const variables = moves.flatMap((rule) =>
    rule.variables.map(({ name }) => [name.text, unknown(name.text)] as const),
  );
  return Math.max(0, ...tests.map((test) => largestIn(unroller.formula(test, new Map(variables)))));
}

/** Simplest first. */
function quantitiesFor(game: CounterGame): string[] {
  const { names } = game;
  const weighted = (weight: (index: number) => number): string =>
    sumText(
      names.map((_, index) => weight(index)),
      names,
    );
  const ceiling = Math.ceil(ceilingOf(game));
  const rooms = names.map((name) => `${ceiling} - ${name}`);
  const gaps = names.flatMap((name, index) =>
    names.slice(index + 1).map((other) => `abs(${name} - ${other})`),
  );
  const pairs = names.flatMap((name, index) => names.slice(index + 1).map((other) => `${name} + ${other}`));
  const several = [
    weighted(() => 1),
    ...pairs,
    weighted((index) => index + 1),
    weighted((index) => names.length - index),
  ];
  return [
    ...names,
    ...rooms,
    ...(names.length > 1
      ? [...several, `${names.length * ceiling} - ${names.join(' - ')}`, gaps.join(' + ')]
      : []),
  ].filter(Boolean);
}

/** One quantity if that will do. Otherwise a list, in which each settles the moves that leave the earlier ones alone. */
export function findMeasure(game: CounterGame, box: Box): string[] | undefined {
  const sample = [...box.points.slice(0, 200), ...spread(box.points, 200)];
  let moves = sample.flatMap((from) =>
    spread(game.options(from), 40).flatMap(({ point, wins }): { from: Point; to: Point }[] =>
      wins === undefined ? [{ from, to: point }] : [],
    ),
  );
  const quantities = quantitiesFor(game).map((text) => ({ text, at: game.compile<Exact>('number', text) }));
  const measure: string[] = [];
  do {
    const [best] = quantities
      .filter(({ at }) =>
        moves.every(({ from, to }) => compare(at(to), at(from)) <= 0 && compare(at(to), 0) >= 0),
      )
      .map(({ text, at }) => ({
        text,
        level: moves.filter(({ from, to }) => compare(at(to), at(from)) === 0),
      }))
      .sort((a, b) => a.level.length - b.level.length);
    if (!best || (best.level.length === moves.length && moves.length > 0)) return undefined;
    measure.push(best.text);
    moves = best.level;
  } while (moves.length > 0);
  return measure;
}
