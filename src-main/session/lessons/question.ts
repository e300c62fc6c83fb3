// A lesson's question about the selected node, and what the window shows while it is open.
import { InputError } from '../../base/errors';
import { listed } from '../../base/words';
import type { Move } from '../../core/rules';
import { optimalMoves } from '../../core/solved';
import type { TreeNode } from '../../core/tree/node';
import { payoffsOf } from '../../core/value';
import { moveWords } from '../../core/words';
import type { Scene } from '../../figures/tree/scene';
import {
  levelsWithin,
  needsWholeTree,
  withoutValues,
  WORKSHEET_NODES,
  worksheetScene,
} from '../../figures/tree/worksheet';
import type { Attempt, Question } from '../../study/study';
import type { Presenter } from '../modes/presenter';
import { moveList, type MoveList } from '../modes/move-rows';

export interface QuestionPanel {
  readonly kind: 'question';
  /** The moves to choose from, if it is a move that is asked for. */
  readonly moves?: MoveList;
  /** Otherwise, what to type. */
  readonly prompt: string;
}

const MOST_SHOWN = 24;

export const NO_VALUE = 'With hidden moves, this node has no value and no best move to ask about.';

/** No answer is marked before the solver has one. */
function checkSolved(node: TreeNode, question: Question): void {
  if (node.hasHiddenMoves) throw new InputError(NO_VALUE);
  const needed = question === 'move' ? node.moves.map((move) => node.child(move)) : [];
  if (![node, ...needed].every(({ value }) => value.payoffs))
    throw new InputError('This position has not been solved yet, so no answer can be marked.');
}

const nameOf = (node: TreeNode, move: Move): string => moveWords(node.wording.moveLabel(move));

/** Throws if the text is no answer of the kind that is asked for. */
export function markValue(node: TreeNode, answer: string): Attempt {
  checkSolved(node, 'value');
  const isRight = node.valueKind.isAnswer(node.rules, answer, {
    ...node.value,
    payoffs: payoffsOf(node.value),
  });
  return {
    answer,
    isRight,
    reply: isRight ? `Yes. ${node.verdict}.` : `No: it is not ${answer.trim()}. Try again.`,
  };
}

export function markMove(node: TreeNode, answer: Move): Attempt {
  checkSolved(node, 'move');
  const best = optimalMoves(node.options);
  const name = nameOf(node, answer);
  if (!best.includes(answer))
    return { answer, isRight: false, reply: `No: ${name} ${node.child(answer).cost}. Try another move.` };
  const rank = best.length > 1 ? 'one of the best moves' : 'the best move';
  return { answer, isRight: true, reply: `Yes: ${name} is ${rank}.` };
}

export function shownAnswer(node: TreeNode, question: Question): Attempt {
  checkSolved(node, question);
  if (question === 'value') return { isRight: false, reply: `${node.verdict}.` };
  const best = optimalMoves(node.options).map((move) => nameOf(node, move));
  return { isRight: false, reply: `Best here: ${listed(best, 12)}.` };
}

/** The node with all that fits below it, drawn from the rules alone. */
export class Asking implements Presenter<QuestionPanel> {
  readonly hidesValues = true;
  readonly takesMoves: boolean;
  readonly frame: string;

  constructor(
    readonly selected: TreeNode,
    readonly question: Question,
    private readonly onMove: (move: Move) => void,
  ) {
    this.takesMoves = question === 'move';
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
      prompt: this.selected.valueKind.prompt(this.selected.rules, this.selected.value),
    };
  }

  /** A click on one of the node's moves answers with it. */
  select(node: TreeNode): void {
    if (this.takesMoves && node.parent?.id === this.selected.id) this.play(node.move);
  }

  play(move: Move): void {
    this.onMove(move);
  }
}
