import { cutTo } from '../../base/maths/text';
import type { Attempt, Question } from '../../study/study';
import type { Workspace } from '../workspace/workspace';
import { LESSON_TITLES } from './bundled';
import { answerField, type LessonPlayer } from './player';

export interface LessonView {
  readonly title: string;
  readonly page: number;
  /** The start of each step's text. */
  readonly steps: readonly string[];
  readonly text: string;
  readonly question?: Question;
  readonly answerField: string;
  readonly lastAttempt?: Attempt;
  readonly isAsking: boolean;
  readonly hasStrayed: boolean;
  /** Whether the user has answered, entered or changed anything in this step. */
  readonly isBegun: boolean;
  readonly isEditing: boolean;
  readonly nextTitle?: string;
  readonly savedPage?: number;
}

export function lessonView({ content, step: page = 0 }: Workspace, player: LessonPlayer): LessonView | null {
  const { step, bundled } = player;
  if (!step) return null;
  return {
    title: content.title,
    page,
    steps: content.lesson.map(({ text }) => cutTo(text, 60)),
    text: step.text,
    question: step.question,
    answerField: answerField(page),
    lastAttempt: step.attempts?.at(-1),
    isAsking: player.asking !== undefined,
    hasStrayed: player.hasStrayed,
    isBegun: step.own !== undefined || step.attempts !== undefined,
    isEditing: player.isEditing,
    nextTitle: bundled === undefined ? undefined : LESSON_TITLES.at(bundled + 1),
    savedPage: player.bookmark?.step,
  };
}
