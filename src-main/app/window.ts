import { join } from 'node:path';
import { app, BrowserWindow, Menu, nativeTheme, screen } from 'electron';
import type { Preferences } from '../session/preferences';
import { PAGE_URL } from './page';
import type { RemoteSession } from './session-thread';

/** Fits above the taskbar of a 1080p screen at 150%. */
const SMALLEST = { minWidth: 1024, minHeight: 640 };

/** Asks about unsaved work first, and remembers the window's size. */
export function guardClosing(window: BrowserWindow, session: RemoteSession): void {
  let isAsking = false;
  window.on('close', async (event) => {
    event.preventDefault();
    if (isAsking) return;
    isAsking = true;
    const { width, height } = window.getNormalBounds();
    await session.prefer({ window: { width, height, maximized: window.isMaximized() } });
    if (await session.close()) app.exit();
    isAsking = false;
  });
}

export function createWindow({ theme, textScale, window: size }: Preferences): BrowserWindow {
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
  return window;
}
