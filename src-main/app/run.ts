import { app, session as browser, type BrowserWindow } from 'electron';
import { Session } from '../session/session';
import { CHANNELS } from './bridge';
import { desktopHost } from './desktop';
import { serveWindow } from './ipc';
import { servePage } from './page';
import { Publisher } from './publisher';
import { sealContents, sealSession } from './security';
import { createWindow, preferenceFollower } from './window';

/** Opens the window, and ties it to a session. */
export function run(firstFile: string | undefined): void {
  let window: BrowserWindow;
  let followPreferences = (): void => undefined;
  const publisher = new Publisher(
    () => session,
    (parts) => window.webContents.send(CHANNELS.snapshot, parts),
  );
  // Made before Electron is ready, so that the first game is solved while the window opens.
  const session: Session = new Session(
    desktopHost(() => window),
    (scope) => {
      publisher.request(scope);
      followPreferences();
    },
  );

  const started = app.whenReady().then(() => {
    sealSession(browser.defaultSession);
    servePage(browser.defaultSession);
    window = createWindow(session);
    serveWindow(window, session, publisher);
    followPreferences = preferenceFollower(window, session);
    followPreferences();
    return session.perform(() => session.recover());
  });
  const open = (path: string): void =>
    void started.then(() => session.perform(() => session.documents.open({ path })));

  if (firstFile) open(firstFile);
  app.on('web-contents-created', (_, contents) => sealContents(contents));
  app.on('open-file', (event, path) => {
    event.preventDefault();
    open(path);
  });
  app.on('second-instance', (_event, _words, _folder, handed) => {
    if (window.isMinimized()) window.restore();
    window.focus();
    const { file } = handed as { file?: unknown };
    if (typeof file === 'string') open(file);
  });
}
