import { withoutAnswers } from '../../study/lesson';
import { faultIn, gameOnShow } from '../../study/study';
import type { Services } from './services';

/** Resolves once whatever the user is typing is part of the study. */
export async function finishTyping({ host, workspace }: Services): Promise<void> {
  await host.finishTyping();
  await workspace.whenCurrent();
}

export async function saveStudy(session: Services, asNew: boolean): Promise<void> {
  const { workspace, files, notices, recorder, preferences } = session;
  const { history } = workspace;
  const noticeBefore = notices.current;
  await finishTyping(session);
  // Another study may have opened meanwhile.
  if (workspace.history !== history) return;
  const isRefused = notices.current !== noticeBefore && notices.current?.tone === 'error';
  const { content } = workspace;
  const whole = recorder.study;
  const clean = recorder.isAuthor ? withoutAnswers(whole) : whole;
  const study = recorder.isAuthor ? { ...clean, place: { ...clean.place, step: undefined } } : whole;
  await files.save(study, asNew, (path) => {
    history.saved = content;
    preferences.addRecent(path);
    // Word of what was being typed, and could not be kept, matters more.
    if (isRefused) return;
    const saved = `Saved as ${files.nameOf(path)}${clean === whole ? '' : ', without your trial answers'}`;
    const fault = faultIn(gameOnShow(study));
    if (fault)
      notices.show('error', `${saved}, with the game’s text as it stands. That cannot be solved. ${fault}`);
    else notices.show('info', `${saved}.`);
  });
}
