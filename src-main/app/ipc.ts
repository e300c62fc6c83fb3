import {
  ipcMain,
  type BrowserWindow,
  type IpcMainEvent,
  type IpcMainInvokeEvent,
  type WebContents,
} from 'electron';
import type { Parts } from '../session/publisher';
import { CHANNELS, type Answer } from './bridge';
import { isOwnPage } from './security';
import type { RemoteSession } from './session-thread';

/** A page that has hung must not keep the user from saving or quitting. */
const TYPING_TIMEOUT_MS = 5000;

/** Carries messages between the page and the session. */
export class PageLink {
  /** Set while there is a page that listens. */
  private page?: WebContents;
  private snapshotsSent = 0;
  private readonly awaitingTyping: (() => void)[] = [];

  serve({ webContents }: BrowserWindow, session: RemoteSession): void {
    const isTrusted = ({ sender, senderFrame }: IpcMainEvent | IpcMainInvokeEvent): boolean =>
      sender === webContents && senderFrame === sender.mainFrame && isOwnPage(senderFrame.url);
    const on = (channel: string, listener: (value: unknown) => unknown): void =>
      void ipcMain.on(channel, (event, value: unknown) => isTrusted(event) && listener(value));

    ipcMain.handle(CHANNELS.command, async (event, name: unknown, input: unknown): Promise<Answer> => {
      if (!isTrusted(event)) throw new Error('Unknown sender');
      return { json: await session.command(name, input), afterSnapshot: this.snapshotsSent };
    });
    on(CHANNELS.subscribe, () => {
      this.page = webContents;
      void session.pageLoaded();
    });
    on(CHANNELS.drop, (path) => typeof path === 'string' && session.open(path));
    on(CHANNELS.finishTyping, () => this.awaitingTyping.splice(0).forEach((resolve) => resolve()));
    webContents.on('render-process-gone', () => (this.page = undefined));
  }

  publish(parts: Parts): void {
    this.page?.send(CHANNELS.snapshot, parts, ++this.snapshotsSent);
  }

  finishTyping(): Promise<void> {
    return new Promise((resolve) => {
      if (!this.page) return resolve();
      this.awaitingTyping.push(resolve);
      this.page.send(CHANNELS.finishTyping);
      setTimeout(resolve, TYPING_TIMEOUT_MS);
    });
  }
}
