import { contextBridge, ipcRenderer, webUtils } from 'electron';
import type { Parts } from '../session/publisher';
import { CHANNELS, type Answer, type Bridge, type MenuAction } from './bridge';

let latestSnapshot = 0;
let finishTyping = async (): Promise<void> => undefined;

ipcRenderer.on(CHANNELS.finishTyping, () =>
  finishTyping().finally(() => ipcRenderer.send(CHANNELS.finishTyping)),
);

const bridge: Bridge = {
  async invoke(name, input) {
    const { json, afterSnapshot } = (await ipcRenderer.invoke(CHANNELS.command, name, input)) as Answer;
    while (latestSnapshot < afterSnapshot)
      await new Promise((wake) => ipcRenderer.once(CHANNELS.snapshot, wake));
    return json;
  },
  // The page cannot name a path: only a file that the user has handed it has one.
  openDropped(file) {
    const path = webUtils.getPathForFile(file);
    if (path) ipcRenderer.send(CHANNELS.drop, path);
  },
  onSnapshot(listener) {
    ipcRenderer.on(CHANNELS.snapshot, (_, parts: Parts, number: number) => {
      latestSnapshot = number;
      listener(parts);
    });
    ipcRenderer.send(CHANNELS.subscribe);
  },
  onMenu: (listener) => void ipcRenderer.on(CHANNELS.menu, (_, action: MenuAction) => listener(action)),
  onFinishTyping: (listener) => void (finishTyping = listener),
};

contextBridge.exposeInMainWorld('riposte', bridge);
