import { InputError } from '../../base/errors';
import { opponentOf, type Game, type Heuristic, type Move, type Player, type Wording } from '../../core/game';
import type { SumSpec } from '../spec';
import { counted, displayName, listed, playerName } from '../../base/words';
import { Arcs } from '../thrones/arcs';
import { leftLabel } from '../thrones/labels';
import { members, without, type VertexSet } from '../thrones/vertex-set';

export interface SumPosition {
  /** What is left of each tournament. */
  readonly lefts: readonly VertexSet[];
  readonly heaps: readonly number[];
  readonly turn: Player;
}

/** Tournaments are lettered, and "A:v3" deletes v3 from the first. */
export const tournamentLetter = (index: number): string => String.fromCharCode(65 + index);
export const deletion = (index: number, name: string): Move => `${tournamentLetter(index)}:${name}`;

/** Heaps are numbered, and "heap2:1" leaves one counter in the second. */
export const reductions = (index: number, size: number): Move[] =>
  Array.from({ length: size }, (_, to) => `heap${index + 1}:${to}`);

type ParsedMove = { tournament: number; name: string } | { heap: number; to: number };

function parse(move: Move): ParsedMove {
  const heap = /^heap(\d+):(\d+)$/.exec(move);
  if (heap) return { heap: Number(heap[1]) - 1, to: Number(heap[2]) };
  if (!/^[A-Z]:/.test(move)) throw new InputError(`${move} is no move in a sum. Write A:v3 or heap1:2.`);
  return { tournament: move.charCodeAt(0) - 65, name: move.slice(2) };
}

const LABEL_ROOM = 12;
const PARTS_LABELLED = 5;

export class SumGame implements Game<SumPosition> {
  readonly tournaments: readonly Arcs[];
  readonly start: SumPosition;
  readonly wording: Wording<SumPosition>;
  readonly heuristics: readonly Heuristic<SumPosition>[] = [];

  constructor(readonly spec: SumSpec) {
    this.tournaments = spec.tournaments.map((tournament) => new Arcs(tournament));
    this.start = { lefts: this.tournaments.map((arcs) => arcs.all), heaps: spec.heaps, turn: 1 };
    this.wording = wordingOf(spec);
  }

  mover({ turn }: SumPosition): Player {
    return turn;
  }

  moves({ lefts, heaps }: SumPosition): Move[] {
    const deletions = this.tournaments.flatMap((arcs, index) =>
      arcs.deletable(lefts[index], this.spec.rules).map((x) => deletion(index, arcs.tournament.names[x])),
    );
    return [...deletions, ...heaps.flatMap((size, index) => reductions(index, size))];
  }

  play({ lefts, heaps, turn }: SumPosition, move: Move): SumPosition {
    const parsed = parse(move);
    const next = { lefts, heaps, turn: opponentOf(turn) };
    if ('heap' in parsed) return { ...next, heaps: heaps.with(parsed.heap, parsed.to) };
    const vertex = this.spec.tournaments[parsed.tournament].names.indexOf(parsed.name);
    return { ...next, lefts: lefts.with(parsed.tournament, without(lefts[parsed.tournament], vertex)) };
  }

  key({ lefts, heaps }: SumPosition): string {
    return [...lefts, ...heaps].map((part) => part.toString(36)).join('/');
  }

  outcome({ turn }: SumPosition): Player {
    return opponentOf(turn);
  }
}

function moveLabel(move: Move): string {
  const parsed = parse(move);
  return 'heap' in parsed
    ? `Heap ${parsed.heap + 1}: leave ${parsed.to}`
    : `${tournamentLetter(parsed.tournament)}: ${displayName(parsed.name)}`;
}

function wordingOf({ tournaments, heaps }: SumSpec): Wording<SumPosition> {
  const kinds = [
    ...(tournaments.length > 0 ? [counted(tournaments.length, 'tournament')] : []),
    ...(heaps.length > 0 ? [counted(heaps.length, 'Nim heap')] : []),
  ];
  const stars = (position: SumPosition): string[] => position.heaps.map((size) => `*${size}`);
  return {
    summary: `Sum · ${listed(kinds)}`,
    legend: 'Node: what is left of each part; *3 is a heap of 3. Badge: who wins, and the Grundy value.',
    nodeLabel(position) {
      const sets = position.lefts.map(
        (left, index) => `{${leftLabel(tournaments[index].names, left, LABEL_ROOM, 0)}}`,
      );
      const parts = [...sets, ...stars(position)];
      return (parts.length > PARTS_LABELLED ? [...parts.slice(0, PARTS_LABELLED - 1), '…'] : parts).join(
        ' + ',
      );
    },
    edgeLabel: (_, move) => moveLabel(move),
    plainLabel(position) {
      const sets = position.lefts.map((left, index) => members(left).map((x) => tournaments[index].names[x]));
      return [...sets.map((names) => `{${names.join(' ')}}`), ...stars(position)].join(' + ');
    },
    plainEdgeLabel: (_, move) => move,
    moveLabel,
    moveClause(position, move) {
      const parsed = parse(move);
      return 'heap' in parsed
        ? `takes heap ${parsed.heap + 1} from ${position.heaps[parsed.heap]} down to ${parsed.to}`
        : `deletes ${displayName(parsed.name)} from ${tournamentLetter(parsed.tournament)}`;
    },
    ending: ({ turn }) =>
      `${playerName(turn)} has no move in any part, so ${playerName(opponentOf(turn))} wins.`,
  };
}
