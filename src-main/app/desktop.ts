import { existsSync } from 'node:fs';
import { dirname, extname, join } from 'node:path';
import {
  app,
  clipboard,
  ClipboardItem,
  dialog,
  nativeImage,
  type BrowserWindow,
  type NativeImage,
} from 'electron';
import type { Host } from '../session/host';

const GAME_EXTENSIONS = ['riposte', 'txt', 'in', 'csv', 'tsv', 'dot', 'gv', 'd6', 'json'];
const ANSWERS = ['save', 'discard', 'cancel'] as const;

/** Electron 41 has `writeImage`; by 45 it has given way to the web's clipboard interface. */
async function copyPicture(png: Uint8Array): Promise<void> {
  const { writeImage } = clipboard as { writeImage?: (image: NativeImage) => void };
  const bytes = Buffer.from(png);
  if (writeImage) writeImage.call(clipboard, nativeImage.createFromBuffer(bytes));
  else await clipboard.write([new ClipboardItem({ 'image/png': new Blob([bytes], { type: 'image/png' }) })]);
}

/** Native dialogs and the clipboard, for the session. */
export function desktopHost(window: () => BrowserWindow): Host {
  let folder = '';
  const chosen = (path: string | undefined): string | undefined => {
    if (path) folder = dirname(path);
    return path || undefined;
  };
  return {
    dataFolder: app.getPath('userData'),
    async chooseFileToOpen() {
      const { filePaths } = await dialog.showOpenDialog(window(), {
        defaultPath: folder || undefined,
        properties: ['openFile'],
        filters: [
          { name: 'All files', extensions: ['*'] },
          { name: 'Games and studies', extensions: GAME_EXTENSIONS },
        ],
      });
      return chosen(filePaths.at(0));
    },
    async chooseFileToSave(suggestedName, { label, extension }) {
      const name = suggestedName.replace(/[\\/:*?"<>|\p{Cc}]/gu, '-').slice(0, 80);
      const { filePath } = await dialog.showSaveDialog(window(), {
        defaultPath: join(folder, `${name}.${extension}`),
        filters: [{ name: label, extensions: [extension] }],
      });
      // Linux dialogs add no ending. One is added here, unless that would replace a file unasked.
      const completed = `${filePath}.${extension}`;
      return chosen(filePath && !extname(filePath) && !existsSync(completed) ? completed : filePath);
    },
    async askAboutChanges(title) {
      const { response } = await dialog.showMessageBox(window(), {
        type: 'question',
        message: `Save your changes to “${title}”?`,
        detail: 'They will be lost if you do not.',
        buttons: ['Save', 'Don’t Save', 'Cancel'],
        defaultId: 0,
        cancelId: 2,
      });
      return ANSWERS[response];
    },
    readClipboard: async () => clipboard.readText(),
    copyText: async (text) => clipboard.writeText(text),
    copyPicture,
  };
}
