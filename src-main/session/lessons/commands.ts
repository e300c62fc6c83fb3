import * as v from 'valibot';
import { commandsOn, Index, Text } from '../../base/command';
import { QUESTIONS } from '../../study/study';
import type { Session } from '../session';
import { bundledLesson } from './bundled';

const command = commandsOn(({ documents }: Session) => documents.guide);

async function openBundled({ documents }: Session, lesson: number): Promise<void> {
  if (await documents.replace(await bundledLesson(lesson))) documents.guide.bundled = lesson;
}

export const lessonCommands = {
  openLesson: command({ lesson: Index }, (_, { lesson }, session) => openBundled(session, lesson)),

  nextLesson: command({}, (guide, _, session) => openBundled(session, (guide.bundled ?? -1) + 1)),

  resumeLesson: command({}, (guide) => guide.resume()),

  turnLesson: command({ page: Index }, (guide, { page }) => guide.turnTo(page)),

  closeLesson: command({}, (guide) => guide.close()),

  answerLesson: command({ text: Text }, (guide, { text }) => guide.answerValue(text)),

  revealAnswer: command({}, (guide) => guide.reveal()),

  editLesson: command({ isEditing: v.boolean() }, (guide, { isEditing }, { workspace }) => {
    if (workspace.mode === 'lab') workspace.mode = 'explore';
    guide.setEditing(isEditing);
  }),

  addStep: command({}, (guide, _, { notices }) => {
    notices.clear();
    guide.add();
  }),

  retakeStep: command({}, (guide) => guide.retake()),

  writeStep: command({ page: Index, text: Text }, (guide, { page, text }) => guide.change(page, { text })),

  askInStep: command(
    { page: Index, question: v.optional(v.picklist(QUESTIONS)) },
    (guide, { page, question }) => guide.change(page, { question }),
  ),

  shiftStep: command({ by: v.picklist([-1, 1]) }, (guide, { by }) => guide.shift(by)),

  removeStep: command({}, (guide) => guide.remove()),
};
