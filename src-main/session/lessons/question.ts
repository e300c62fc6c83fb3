// A lesson's question about the selected node, and what the window shows while it is open.
import type { Move } from '../../core/rules';
import type { TreeNode } from '../../core/tree/node';
import { payoffsOf } from '../../core/value';
import type { Scene } from '../../figures/tree/scene';
import {
  levelsWithin,
  needsWholeTree,
  withoutValues,
  WORKSHEET_NODES,
  worksheetScene,
} from '../../figures/tree/worksheet';
import type { Question } from '../../study/study';
import type { Mode } from '../modes/mode';
import { moveList, type MoveList } from '../modes/move-rows';

export interface OpenQuestion {
  readonly kind: Question;
  onMove(move: Move): void;
}

export interface QuestionPanel {
  readonly kind: 'question';
  /** The moves to choose from, if it is a move that is asked for. */
  readonly moves?: MoveList;
  /** Otherwise, what to type. */
  readonly prompt: string;
}

const MOST_SHOWN = 24;

/** Throws if the text is no answer of the kind that is asked for. */
export const isValueOf = ({ valueKind, value }: TreeNode, typed: string): boolean =>
  valueKind.isAnswer(typed, { ...value, payoffs: payoffsOf(value) });

/** The node with all that fits below it, drawn from the rules alone. */
export class Asking implements Mode<QuestionPanel> {
  readonly hidesValues = true;
  readonly takesMoves: boolean;
  readonly frame: string;

  constructor(
    readonly selected: TreeNode,
    private readonly question: OpenQuestion,
  ) {
    this.takesMoves = question.kind === 'move';
    this.frame = `question ${selected.id}`;
  }

  scene(): Scene {
    const { outline } = worksheetScene(
      this.selected,
      levelsWithin(
        withoutValues(this.selected),
        needsWholeTree(this.selected) ? WORKSHEET_NODES.pages : MOST_SHOWN,
      ),
    );
    return { outline, view: 'all', value: () => 'absent' };
  }

  panel(): QuestionPanel {
    return {
      kind: 'question',
      moves: this.takesMoves ? moveList(this.selected, false) : undefined,
      prompt: this.selected.valueKind.prompt(this.selected.value),
    };
  }

  /** A click on one of the node's moves answers with it. */
  select(node: TreeNode): void {
    if (this.takesMoves && node.parent?.id === this.selected.id) this.play(node.move);
  }

  play(move: Move): void {
    this.question.onMove(move);
  }
}
