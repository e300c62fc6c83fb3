import * as v from 'valibot';
import { commandsOn, Index, Prose, Stroke, Text } from '../../base/command';
import { QUESTIONS } from '../../study/study';
import type { Session } from '../session';
import { bundledLesson } from './bundled';

const playing = commandsOn(({ player }: Session) => player);
const recording = commandsOn(({ recorder }: Session) => recorder);

async function openBundled({ documents, player }: Session, lesson: number): Promise<void> {
  if (await documents.replace(await bundledLesson(lesson))) player.bundled = lesson;
}

export const lessonCommands = {
  openLesson: playing({ lesson: Index }, (_, { lesson }, session) => openBundled(session, lesson)),

  nextLesson: playing({}, (player, _, session) => openBundled(session, (player.bundled ?? -1) + 1)),

  resumeLesson: playing({}, (player) => player.resume()),

  turnLesson: playing({ page: Index }, (player, { page }, { recorder }) =>
    player.turnTo(recorder.beforeTurningTo(page)),
  ),

  restartStep: playing({}, (player) => player.restartStep()),

  closeLesson: playing({}, (player, _, { recorder }) => {
    recorder.finish();
    player.close();
  }),

  answerLesson: playing({ text: Text }, (player, { text }) => player.answerValue(text)),

  revealAnswer: playing({}, (player) => player.reveal()),

  editLesson: recording({ isEditing: v.boolean() }, (recorder, { isEditing }) =>
    isEditing ? recorder.begin() : recorder.finish(),
  ),

  addStep: recording({}, (recorder, _, { notices }) => {
    notices.clear();
    recorder.add();
  }),

  retakeStep: recording({}, (recorder) => recorder.retake()),

  writeStep: recording({ page: Index, text: Prose, stroke: Stroke }, (recorder, { page, text, stroke }) =>
    recorder.change(page, { text }, stroke),
  ),

  askInStep: recording(
    { page: Index, question: v.optional(v.picklist(QUESTIONS)) },
    (recorder, { page, question }) => recorder.change(page, { question }),
  ),

  shiftStep: recording({ by: v.picklist([-1, 1]) }, (recorder, { by }) => recorder.shift(by)),

  removeStep: recording({}, (recorder) => recorder.remove()),
};
