// Changes to who plays, and to what they see.
import { InputError } from '../../base/errors';
import { negate } from '../../base/exact';
import { lettered } from '../../base/words';
import { PLAYERS, type Line } from '../../core/rules';
import { nameOf } from '../../core/words';
import type { Draft } from './draft';
import { draftAt, draftsIn, matesOf, type Change, type Selected } from './edits';

function checkHasPayoffs({ hasPayoffs }: Selected): void {
  if (!hasPayoffs) throw new InputError('A game without payoffs has two players, who see every move.');
}

/** The new player gets 0 at every leaf, and has no move yet. */
export const addPlayer: Change = (selected) => {
  checkHasPayoffs(selected);
  const { players } = selected;
  for (const node of draftsIn(selected)) {
    const { payoff } = node;
    if (payoff)
      node.payoff = payoff.length < players.length ? [payoff[0], negate(payoff[0]), 0] : [...payoff, 0];
  }
  players.push('');
};

/** Removes the last player, whose nodes go to Player 1. */
export const removePlayer: Change = (selected) => {
  checkHasPayoffs(selected);
  const { players } = selected;
  const last = PLAYERS[players.length - 1];
  if (last === 1) throw new InputError(`${nameOf({ players }, last)} is the only player.`);
  for (const node of draftsIn(selected)) {
    if (node.mover === last) node.mover = 1;
    node.payoff &&= node.payoff.slice(0, last - 1);
  }
  players.pop();
};

/** Moves that have no names yet take those of the node that they are joined to. */
function lendNames(from: Draft, to: Draft): void {
  if (from.moves.length === to.moves.length && to.moves.every(({ name }) => name === undefined))
    to.moves.forEach((move, place) => (move.name = from.moves[place].name));
}

/** Puts the node, and the one at the end of another line, in one information set with all that they are joined to. */
export const joinSet =
  (line: Line): Change =>
  (selected) => {
    checkHasPayoffs(selected);
    const { node, root } = selected;
    const other = draftAt(root, line);
    if (node.moves.length === 0 || other.moves.length === 0)
      throw new InputError('Nobody moves at a leaf, so it cannot be in an information set.');
    const taken = new Set(draftsIn(selected).map(({ set }) => set));
    let count = 0;
    while (taken.has(lettered(count))) count++;
    const set = other.set ?? node.set ?? lettered(count);
    const members = [other, node].flatMap((each) => [each, ...matesOf(selected, each)]);
    const named = members.find(({ moves }) => moves.some(({ name }) => name !== undefined));
    for (const member of members) {
      member.set = set;
      if (named) lendNames(named, member);
    }
  };

/** The node's player can now tell it from the others. */
export const leaveSet: Change = (selected) => {
  const mates = matesOf(selected, selected.node);
  if (mates.length === 1) mates[0].set = undefined;
  selected.node.set = undefined;
};
