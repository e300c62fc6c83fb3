// Who moves at each node of a plain tree.
import { InputError } from '../../../base/errors';
import { listed } from '../../../base/words';
import { opponentOf, PLAYERS, type Mover } from '../../../core/rules';
import { quote } from '../../../formats/text';
import { atNode, MOVER_FLAG, PLAYER_FIELD, readMover, type PlainNode } from './plain';

/** The field for a mover that a caption shows. */
export const SHOWN_MOVER = 'shown mover';

type Movers = Map<PlainNode, Mover>;

/** A mover that is given in words that leave no doubt, in whatever field. */
function moverIn({ fields }: PlainNode): Mover | undefined {
  for (const [field, value = ''] of Object.entries(fields)) {
    const side = readMover(MOVER_FLAG.exec(field)?.[1] ?? '');
    if (side && /^(true|yes|1)$/i.test(value)) return side;
    if (side && side !== 'chance' && /^(false|no|0)$/i.test(value)) return opponentOf(side);
    const mover = /^(name|move|action|parent|shape|set)$/.test(field) ? undefined : readMover(value);
    if (mover) return mover;
  }
  return undefined;
}

const playerIn = ({ fields }: PlainNode): string | undefined =>
  Object.entries(fields).find(([field]) => PLAYER_FIELD.test(field))?.[1];

/** The ways of numbering the players. The first is Riposte's own. */
const NUMBERINGS: readonly Record<string, Mover>[] = [
  {
    I: 1,
    II: 2,
    III: 3,
    ...Object.fromEntries(
      PLAYERS.flatMap((player) => [
        [player, player],
        [`P${player}`, player],
      ]),
    ),
  },
  { 0: 1, 1: 2 },
  { 1: 1, '-1': 2 },
  { ...Object.fromEntries(PLAYERS.map((player) => [player, player])), 0: 'chance' },
];

/** What the file's own words for the players stand for. Names that `known` lacks join it, as they first move. */
function playersCalled(names: readonly string[], known: string[], notes: string[]): Map<string, Mover> {
  const areKnown = names.every((name) => known.includes(name));
  const numbering = areKnown
    ? undefined
    : NUMBERINGS.find((each) => names.every((name) => Object.hasOwn(each, name)));
  if (!numbering) known.push(...names.filter((name) => !known.includes(name)));
  if (
    !numbering &&
    !areKnown &&
    (known.length > PLAYERS.length || names.some((name) => /^(player ?|p)?\d+$/i.test(name)))
  )
    throw new InputError(
      `A player must be from 1 to ${PLAYERS.length}, or chance; found ${listed(names.map(quote))}.`,
    );
  const players = new Map<string, Mover>(
    names.map((name) => [name, numbering?.[name] ?? PLAYERS[known.indexOf(name)]]),
  );
  const meanings = [...players].map(
    ([name, mover]) => `${quote(name)} for ${mover === 'chance' ? mover : `Player ${mover}`}`,
  );
  if (numbering === NUMBERINGS[0] || areKnown) return players;
  notes.push(`Riposte takes ${listed(meanings)}.`);
  // One name among the nodes does not make it a game of one.
  if (known.length === 1) known.push('');
  return players;
}

/** Game theory books write the player at each node, and the moves on the branches. */
function playersShown(inner: readonly PlainNode[], hasPairs: boolean): Map<PlainNode, string> {
  const shown = inner.map((node): [PlainNode, string] => [
    node,
    node.fields.name ?? (hasPairs ? node.fields.label : undefined) ?? '',
  ]);
  const names = new Set(shown.map(([, name]) => name));
  const areNumbered = [...names].every((name) => /^(P?[12]|II?)$/.test(name));
  const areNamed =
    names.size === 2 && inner.length > 2 && [...names].every((name) => /^\p{L}\D*$/u.test(name));
  const areCaptions = inner.every(({ caption, id }) => caption !== undefined && id !== undefined);
  return new Map(areCaptions && (areNumbered || areNamed) ? shown : []);
}

/** Textbooks on search point MAX's triangles up and MIN's down, and draw chance as a circle among them. */
function takeShapes(inner: readonly PlainNode[], movers: Movers, notes: string[]): void {
  const sideOf = ({ fields: { shape = '' } }: PlainNode): Mover | undefined => {
    if (/^(circle|diamond)$/.test(shape)) return 'chance';
    if (!/^(inv)?(triangle|trapezium|house)$/.test(shape)) return undefined;
    return shape.startsWith('inv') ? 2 : 1;
  };
  const sides = inner.map(sideOf);
  const isPointed = sides.some((side) => side === 1 || side === 2);
  if (isPointed && !sides.includes(undefined) && sides.some((side) => side !== 1)) {
    inner.forEach((node, index) => movers.set(node, sides[index] ?? 1));
    notes.push(
      'A shape that points up is taken for MAX, one that points down for MIN, and any other for chance.',
    );
    return;
  }
  const isMixed = ({ moves }: PlainNode): boolean =>
    new Set(moves.flatMap(({ to }) => (to.moves.length > 0 ? [to.fields.shape] : []))).size > 1;
  if (inner.some(isMixed))
    notes.push('The shapes of the nodes are not taken to say who moves. To say so, give a node a "player".');
}

/** The nodes that the file gives a mover. The players take turns at the rest. Names that it finds join `known`. */
export function moversOf(nodes: readonly PlainNode[], known: string[], notes: string[]): Movers {
  const inner = nodes.filter(({ moves }) => moves.length > 0);
  const movers: Movers = new Map();
  let called = new Map<PlainNode, string>();
  for (const node of inner) {
    const player = playerIn(node);
    const mover = readMover(player ?? '') ?? moverIn(node);
    if (player && known.includes(player) && !/^(\d|player \d|chance)$/.test(player)) called.set(node, player);
    else if (mover === 'chance' || (mover && !/^[12]$/.test(player ?? ''))) movers.set(node, mover);
    else if (player) called.set(node, player);
  }
  const open = inner.filter((node) => movers.get(node) !== 'chance');
  const isSilent = (): boolean => called.size === 0 && !open.some((node) => movers.has(node));
  const hasPairs = nodes.some(({ moves, fields }) => moves.length === 0 && /[,;]/.test(fields.label ?? ''));
  if (isSilent()) called = playersShown(open, hasPairs);
  if (isSilent()) takeShapes(open, movers, notes);

  const names = [...new Set(called.values())];
  const last = [...called].find(([, name]) => name === names.at(-1))?.[0];
  const players = last && atNode(last, () => playersCalled(names, known, notes));
  for (const [node, name] of called) movers.set(node, players?.get(name) ?? 1);
  return movers;
}
