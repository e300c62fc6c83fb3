import type { Session, WebContents } from 'electron';
import { DEV_SERVER, PAGE_ORIGIN, PAGE_URL } from './page';

export const isOwnPage = (url: string): boolean => url.split('#')[0] === PAGE_URL;

/** The dev server reloads the page over a socket. */
const isOwnResource = (url: string): boolean =>
  url.startsWith('devtools:') || url.replace(/^ws/, 'http').startsWith(`${PAGE_ORIGIN}/`);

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
