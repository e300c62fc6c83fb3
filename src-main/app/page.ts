import { join } from 'node:path';
import { app, protocol, type Session } from 'electron';

const SCHEME = 'app';

/** Set by `npm run dev`, and ignored in a packaged app. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_ORIGIN = DEV_SERVER ?? `${SCHEME}://riposte`;
export const PAGE_URL = `${PAGE_ORIGIN}/index.html`;

/** Unlike a file, a page with a scheme of its own gets its compiled code cached. Call before Electron is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

/**
 * `protocol.handle` adds 100 ms to start-up, and Electron 41 lacks `registerSource`, which replaces this call.
 * It is deprecated, so the peer range in package.json ends at the last Electron known to have it.
 */
export function servePage(session: Session): void {
  session.protocol.registerFileProtocol(SCHEME, ({ url }, answer) =>
    // Parsing resolves every "..", so the path stays inside the folder.
    answer({ path: join(__dirname, '../renderer', new URL(url).pathname) }),
  );
}
