import { readFile } from 'node:fs/promises';
import { extname, join } from 'node:path';
import { app, protocol, type Session } from 'electron';

const SCHEME = 'app';

/** Set by `npm run dev`, and ignored in a packaged app. */
export const DEV_SERVER = app.isPackaged ? undefined : process.env.ELECTRON_RENDERER_URL;
export const PAGE_ORIGIN = DEV_SERVER ?? `${SCHEME}://riposte`;
export const PAGE_URL = `${PAGE_ORIGIN}/index.html`;

/** The types that the browser insists on. It tells fonts and pictures by their content. */
const TYPES: Partial<Record<string, string>> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.css': 'text/css',
  '.svg': 'image/svg+xml',
};

/** With a scheme of its own, the page has no standing to read other files. Call before Electron is ready. */
export function registerPageScheme(): void {
  protocol.registerSchemesAsPrivileged([
    { scheme: SCHEME, privileges: { standard: true, secure: true, codeCache: true } },
  ]);
}

export function servePage(session: Session): void {
  session.protocol.handle(SCHEME, async ({ url }) => {
    // Parsing resolves every "..", so the path stays inside the folder.
    const path = join(__dirname, '../renderer', new URL(url).pathname);
    const headers = { 'content-type': TYPES[extname(path)] ?? 'application/octet-stream' };
    return readFile(path).then(
      (bytes) => new Response(bytes, { headers }),
      () => new Response(null, { status: 404 }),
    );
  });
}
