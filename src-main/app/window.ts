import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme } from 'electron';
import type { Session } from '../session/session';
import { buildMenu } from './menu';
import { PAGE_URL } from './page';

const SMALLEST = { minWidth: 1024, minHeight: 700 };

/** Asks about unsaved work first, and remembers the window's size. */
function guardClosing(window: BrowserWindow, session: Session): void {
  let isAsking = false;
  window.on('close', (event) => {
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    void session
      .perform(() => session.documents.mayDiscard())
      .then(async (mayClose) => {
        isAsking = false;
        if (!mayClose) return;
        const { width, height } = window.getNormalBounds();
        session.preferences.update({ window: { width, height, maximized: window.isMaximized() } });
        session.tasks.cancelAll();
        await session.recovery.clear();
        app.exit();
      });
  });
}

export function createWindow(session: Session): BrowserWindow {
  const { theme, textScale, window: size } = session.preferences.current;
  nativeTheme.themeSource = theme;
  // Otherwise Electron builds a default menu, only for it to be replaced.
  Menu.setApplicationMenu(null);
  const window = new BrowserWindow({
    ...SMALLEST,
    width: size.width,
    height: size.height,
    title: 'Riposte',
    icon: join(__dirname, 'icon.png'),
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#14171f' : '#ffffff',
    webPreferences: {
      preload: join(__dirname, '../preload/preload.js'),
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
      v8CacheOptions: 'bypassHeatCheck',
      zoomFactor: textScale,
    },
  });
  void window.loadURL(PAGE_URL);
  if (size.maximized) window.maximize();
  guardClosing(window, session);
  // The study lives in this process, so a fresh page picks up where the old one stopped.
  window.webContents.on('render-process-gone', (_, { reason }) => {
    if (reason === 'clean-exit') return;
    session.notify('error', 'The window crashed and has been reloaded. Your study is as you left it.');
    setImmediate(() => window.webContents.reload());
  });
  return window;
}

/** Returns a function that brings the menu, theme and text size into line with the preferences. */
export function preferenceFollower(window: BrowserWindow, session: Session): () => void {
  let applied = '';
  return () => {
    const { theme, textScale, recent } = session.preferences.current;
    const wanted = JSON.stringify([theme, textScale, recent]);
    if (wanted === applied) return;
    applied = wanted;
    nativeTheme.themeSource = theme;
    window.webContents.setZoomFactor(textScale);
    Menu.setApplicationMenu(buildMenu(window, session));
  };
}
