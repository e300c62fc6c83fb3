import { app, type BrowserWindow } from 'electron';
import { ask } from './desktop';
import type { RemoteSession } from './session-thread';

/** This many crashes within this time suggest that reloading does not help. */
const TOO_MANY = 3;
const WITHIN_MS = 60_000;

/** False once the user wants another try. The dialogs are native, since there is no page to show any. */
async function agreesToQuit(window: BrowserWindow, session: RemoteSession): Promise<boolean> {
  const message = 'The window keeps crashing.';
  let detail = 'Your study is as you left it. If you quit, you can save any changes first.';
  while (
    (await ask(window, { type: 'error', message, detail }, { quit: 'Quit', retry: 'Try Again' })) === 'quit'
  ) {
    const before = await session.notice();
    if (await session.close()) return true;
    // If saving failed, the notice that says why has no page to appear on.
    const notice = await session.notice();
    if (notice && notice.serial !== before?.serial) detail = notice.text;
  }
  return false;
}

/** The study lives in the session, so a fresh page picks up where the old one stopped. */
export function reloadAfterCrashes(window: BrowserWindow, session: RemoteSession): void {
  let crashTimes: number[] = [];
  window.webContents.on('render-process-gone', async (_, { reason }) => {
    if (reason === 'clean-exit') return;
    const now = performance.now();
    crashTimes = [...crashTimes.filter((time) => now - time < WITHIN_MS), now];
    if (crashTimes.length >= TOO_MANY && (await agreesToQuit(window, session))) return app.exit();
    await session.pageCrashed();
    window.webContents.reload();
  });
}

/** For the death of the session's thread, which leaves the recovery copy behind. */
export async function offerToRestart(window: BrowserWindow, cause: Error): Promise<void> {
  console.error(cause);
  const detail = `Unsaved work comes back from its recovery copy when Riposte next starts.\n\n${cause.message}`;
  const question = { type: 'error', message: 'Riposte has stopped working.', detail } as const;
  if ((await ask(window, question, { restart: 'Restart', quit: 'Quit' })) === 'restart') app.relaunch();
  app.exit(1);
}
