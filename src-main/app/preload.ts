import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type Bridge, type MenuAction, type Parts } from './bridge';

const bridge: Bridge = {
  invoke: (name, input) => ipcRenderer.invoke(CHANNELS.command, name, input),
  // The page cannot name a path: only a file that the user has handed it has one.
  openDropped(file) {
    const path = webUtils.getPathForFile(file);
    if (path) ipcRenderer.send(CHANNELS.drop, path);
  },
  onSnapshot(listener) {
    ipcRenderer.on(CHANNELS.snapshot, (_, parts: Parts) => listener(parts));
    ipcRenderer.send(CHANNELS.subscribe);
  },
  onMenu: (listener) => void ipcRenderer.on(CHANNELS.menu, (_, action: MenuAction) => listener(action)),
};

contextBridge.exposeInMainWorld('riposte', bridge);
