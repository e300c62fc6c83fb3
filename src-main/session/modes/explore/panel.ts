import type { Remark } from '../../../core/game';
import { flatten, isFolded } from '../../../core/tree/outline';
import { followAsFar, lineId } from '../../../core/tree/node';
import type { View } from '../../../core/tree/views';
import type { Note } from '../../../study/study';
import type { Explorer } from './explorer';
import { moveList, type MoveList } from '../move-rows';

export interface ExplorePanel {
  readonly kind: 'explore';
  readonly view: View;
  readonly depth: number;
  readonly canDeepen: boolean;
  readonly isFocused: boolean;
  readonly canFocus: boolean;
  readonly canFollow: boolean;
  /** The result from the selected node, or how the game has ended there. */
  readonly standing: string;
  readonly moves: MoveList;
  readonly remarks: readonly Remark[];
  readonly note: string;
  /** One page of the study's notes. An edit may have taken a note's line out of the game. */
  readonly notes: readonly { index: number; where: string; text: string; isStranded: boolean }[];
  readonly notesPage: number;
  readonly notesPages: number;
}

const NOTES_A_PAGE = 50;

export function explorePanel(explorer: Explorer, notes: readonly Note[]): ExplorePanel {
  const { selected, root, focus } = explorer;
  const { solved, position } = selected;
  const { wording } = solved.game;
  const verdict = solved.verdict(position);
  const notesPages = Math.ceil(notes.length / NOTES_A_PAGE);
  const notesPage = Math.max(1, Math.min(explorer.notesPage, notesPages));
  const firstNote = (notesPage - 1) * NOTES_A_PAGE;
  return {
    kind: 'explore',
    view: explorer.view,
    depth: explorer.depth,
    canDeepen: flatten(explorer.scene().outline).some(isFolded),
    isFocused: focus !== root,
    canFocus: selected !== focus && !selected.isOver,
    canFollow: selected.reply !== undefined,
    standing: selected.isOver ? wording.ending(position) : (verdict ?? ''),
    moves: moveList(selected, true),
    remarks: solved.explain(position),
    note: notes.find(({ line }) => lineId(line) === selected.id)?.text ?? '',
    notesPage,
    notesPages,
    notes: notes.slice(firstNote, firstNote + NOTES_A_PAGE).map(({ line, text }, place) => {
      const isStranded = followAsFar(root, line).depth < line.length;
      const moves = isStranded ? line : line.map((move) => wording.moveLabel(move));
      return { index: firstNote + place, where: moves.join(', ') || 'Start', text, isStranded };
    }),
  };
}
