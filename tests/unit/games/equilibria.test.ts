import { expect, test } from 'vitest';
import { seededRandom } from '../../../src-main/base/random';
import { UNWATCHED } from '../../../src-main/base/work';
import { removals, strictSteps } from '../../../src-main/core/equilibria/dominance';
import { ExtensiveForm } from '../../../src-main/core/equilibria/extensive-form';
import { Perfection } from '../../../src-main/core/equilibria/perfection';
import { cellsOf, StrategicForm } from '../../../src-main/core/equilibria/strategic-form';

/** A node has `payoffs`, or two `children` and a `mover`, with perhaps a `set`. */
const rulesOf = (root) => ({
  start: root,
  mover: (node) => node.mover ?? 1,
  moves: (node) => (node.children ? ['l', 'r'] : []),
  play: (node, move) => node.children['lr'.indexOf(move)],
  payoffs: (node) => node.payoffs,
  odds: () => [1n, 2n],
  informationSet: (node) => node.set,
});

function randomGame(random, players) {
  let count = 0;
  const grow = (depth) => {
    if (depth === 3 || (depth > 0 && random(4) === 0))
      return { payoffs: Array.from({ length: players }, () => 8 * random(3)) };
    const mover = random(6) === 0 ? 'chance' : 1 + random(players);
    // Sets that ignore depth and history also give games without perfect recall.
    const set = mover === 'chance' ? undefined : `${mover} ${random(2) ? 'hidden' : count++}`;
    return { mover, set, children: [grow(depth + 1), grow(depth + 1)] };
  };
  return grow(0);
}

const tableOf = (form, isReduced) => new StrategicForm(form, cellsOf(form, isReduced, UNWATCHED));

const below = (node) => [node, ...(node.children ?? []).flatMap(below)];

/** Straight from the definitions. A plan maps each set to 0 or 1. */
function bruteForce(root) {
  const sets = [...new Set(below(root).flatMap(({ set }) => set ?? []))];
  const plans = Array.from({ length: 2 ** sets.length }, (_, bits) =>
    Object.fromEntries(sets.map((set, i) => [set, (bits >> i) & 1])),
  );
  const worth = (node, plan, player) =>
    node.payoffs?.[player] ??
    (node.set
      ? worth(node.children[plan[node.set]], plan, player)
      : (worth(node.children[0], plan, player) + worth(node.children[1], plan, player)) / 2);
  const isNashAt = (node, plan) =>
    plans.every((other) => {
      const deviators = [
        ...new Set(sets.filter((set) => other[set] !== plan[set]).map((set) => parseInt(set) - 1)),
      ];
      return deviators.length !== 1 || worth(node, other, deviators[0]) <= worth(node, plan, deviators[0]);
    });
  const isSubgame = (top) =>
    below(root).every(
      (node) => below(top).includes(node) || !below(top).some(({ set }) => set && set === node.set),
    );
  const subgames = below(root).filter(isSubgame);
  const name = (plan) => sets.map((set) => plan[set]).join();
  const nash = plans.filter((plan) => isNashAt(root, plan));
  return {
    nash: nash.map(name).sort(),
    perfect: nash
      .filter((plan) => subgames.every((top) => isNashAt(top, plan)))
      .map(name)
      .sort(),
  };
}

test('random games have the equilibria that the definitions give', () => {
  const random = seededRandom(1);
  for (let run = 0; run < 300; run++) {
    const root = randomGame(random, 1 + (run % 3));
    const form = new ExtensiveForm(rulesOf(root));
    const [whole, reduced] = [false, true].map((isReduced) => tableOf(form, isReduced));
    const perfection = new Perfection(form);
    const nash = whole.profiles.filter((profile) => whole.isNash(profile));
    const choices = nash.map((profile) => whole.choicesOf(profile));
    expect({
      nash: choices.map(String).sort(),
      perfect: choices
        .filter((each) => perfection.isPerfect(each))
        .map(String)
        .sort(),
    }).toEqual(bruteForce(root));

    for (const profile of whole.profiles) {
      const image = reduced.profileOf(whole.choicesOf(profile));
      expect([reduced.payoffsOf(image), reduced.isNash(image)]).toEqual([
        whole.payoffsOf(profile),
        whole.isNash(profile),
      ]);
    }
    const struck = removals(whole, UNWATCHED);
    for (const { player, strategy } of struck.slice(0, strictSteps(struck)))
      expect(nash.map((profile) => profile[player])).not.toContain(strategy);
  }
});

test('a threat that is not credible is named, with its subgame', () => {
  const fight = { mover: 2, children: [{ payoffs: [-1, -1] }, { payoffs: [1, 1] }] };
  const form = new ExtensiveForm(rulesOf({ mover: 1, children: [{ payoffs: [0, 2] }, fight] }));
  expect(new Perfection(form).deviationFrom([0, 0])).toMatchObject({
    subgame: { move: 'r' },
    player: 1,
    choices: [0, 1],
    gets: -1,
    couldGet: 1,
  });
  expect(removals(tableOf(form, false), UNWATCHED)).toEqual([
    { player: 1, strategy: 0, dominatedBy: 1, isStrict: false },
    { player: 0, strategy: 0, dominatedBy: 1, isStrict: true },
  ]);
});
