import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { app, type Session, type WebContents } from 'electron';

/** Set by `npm run dev`, and ignored in a packaged app. */
const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
const PAGE_FOLDER = DEV_SERVER ?? pathToFileURL(join(__dirname, '../renderer')).href;

export const PAGE_URL = `${PAGE_FOLDER}/index.html`;

/** Chromium and Node escape a few characters of a path differently. */
const plain = (url: string): string =>
  url.replace(/(%[0-9a-f]{2})+/gi, (escaped) => Buffer.from(escaped.replaceAll('%', ''), 'hex').toString());

export const isOwnPage = (url: string): boolean => plain(url.split('#')[0]) === plain(PAGE_URL);

function isOwnResource(url: string): boolean {
  if (DEV_SERVER && url.replace(/^ws/, 'http').startsWith(`${DEV_SERVER}/`)) return true;
  return url.startsWith('devtools:') || plain(url).startsWith(`${plain(PAGE_FOLDER)}/`);
}

/** The app is offline: the page may load its own files and nothing else. */
export function sealSession(session: Session): void {
  // The spell checker would download its dictionaries.
  session.setSpellCheckerEnabled(false);
  session.setSpellCheckerLanguages([]);
  session.setPermissionRequestHandler((_contents, _permission, answer) => answer(false));
  session.setPermissionCheckHandler(() => false);
  session.webRequest.onBeforeRequest(({ url }, answer) => answer({ cancel: !isOwnResource(url) }));
}

export function sealContents(contents: WebContents): void {
  contents.setWindowOpenHandler(() => ({ action: 'deny' }));
  contents.on('will-attach-webview', (event) => event.preventDefault());
  contents.on('will-navigate', (event) => {
    if (!DEV_SERVER || !isOwnPage(event.url)) event.preventDefault();
  });
}
