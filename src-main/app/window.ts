import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, screen } from 'electron';
import type { Session } from '../session/session';
import { reloadAfterCrashes } from './crashes';
import { buildMenu } from './menu';
import { PAGE_URL } from './page';

/** Fits above the taskbar of a 1080p screen at 150%. */
const SMALLEST = { minWidth: 1024, minHeight: 640 };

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
  const room = screen.getPrimaryDisplay().workAreaSize;
  const window = new BrowserWindow({
    ...SMALLEST,
    width: Math.min(size.width, room.width),
    height: Math.min(size.height, room.height),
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
  reloadAfterCrashes(window, session);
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
