import { app, dialog, type BrowserWindow } from 'electron';
import type { Session } from '../session/session';

/** This many crashes within this time suggest that reloading does not help. */
const [TOO_MANY, WITHIN_MS] = [3, 60_000];

/** Returns once the user wants another try. The dialogs are native, since there is no page to show any. */
async function offerToQuit(window: BrowserWindow, session: Session): Promise<void> {
  let detail = 'Your study is as you left it. If you quit, you can save any changes first.';
  for (;;) {
    const { response } = await dialog.showMessageBox(window, {
      type: 'error',
      message: 'The window keeps crashing.',
      detail,
      buttons: ['Try Again', 'Quit'],
      defaultId: 0,
      cancelId: 0,
    });
    if (response === 0) return;
    const mayQuit = await session.perform(() => session.documents.mayDiscard());
    if (mayQuit) {
      session.tasks.cancelAll();
      await session.recovery.clear();
      app.exit();
      return;
    }
    // Saving failed, and the notice that says why has no page to appear on.
    if (mayQuit === undefined) detail = session.notice?.text ?? detail;
  }
}

/** The study lives in this process, so a fresh page picks up where the old one stopped. */
export function reloadAfterCrashes(window: BrowserWindow, session: Session): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', async (_, { reason }) => {
    if (reason === 'clean-exit') return;
    const now = performance.now();
    crashTimes = [...crashTimes.filter((time) => now - time < WITHIN_MS), now];
    if (crashTimes.length >= TOO_MANY) await offerToQuit(window, session);
    session.notify('error', 'The window crashed and has been reloaded. Your study is as you left it.');
    setImmediate(() => window.webContents.reload());
  });
}
