import { ipcMain, type BrowserWindow, type IpcMainEvent, type IpcMainInvokeEvent } from 'electron';
import { dispatch } from '../session/commands';
import type { Session } from '../session/session';
import { CHANNELS } from './bridge';
import type { Publisher } from './publisher';
import { isOwnPage } from './security';

export function serveWindow(window: BrowserWindow, session: Session, publisher: Publisher): void {
  const isTrusted = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
    sender === window.webContents && senderFrame === sender.mainFrame && isOwnPage(senderFrame.url);

  ipcMain.handle(CHANNELS.command, async (event, name: unknown, input: unknown) => {
    if (!isTrusted(event)) throw new Error('Unknown sender');
    const result = await dispatch(session, name, input);
    // By the time a command answers, the window has its effects.
    publisher.flush();
    return JSON.stringify(result);
  });

  ipcMain.on(CHANNELS.subscribe, (event) => {
    if (isTrusted(event)) publisher.restart();
  });

  window.webContents.on('render-process-gone', () => publisher.stop());

  ipcMain.on(CHANNELS.drop, (event, path: unknown) => {
    if (isTrusted(event) && typeof path === 'string')
      void session.perform(() => session.documents.open({ path }));
  });
}
