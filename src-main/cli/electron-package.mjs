// The binary of the `electron` package. Plain JavaScript, since the npm scripts use it before anything is built.
import { spawnSync } from 'node:child_process';
import { existsSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';

/** The message says what the user can do about it. */
export class NoElectronError extends Error {}

/** Chromium refuses to start its sandbox as root. */
export const SANDBOX_FLAGS = process.getuid?.() === 0 ? ['--no-sandbox'] : [];

/** Runs the package's installer, which by itself says only "fetch failed" of any fault in the network. */
const INSTALL = `
  process.getBuiltinModule('node:diagnostics_channel').subscribe('undici:request:error', ({ request, error }) =>
    console.error('Could not fetch from %s: %s', request.origin, error.message || error.code));
  import(process.getBuiltinModule('node:url').pathToFileURL(process.argv[1]));`;

/** @param {string} folder an unpacked Electron release */
export function binaryIn(folder) {
  if (process.platform === 'darwin') return join(folder, 'Electron.app/Contents/MacOS/Electron');
  return join(folder, process.platform === 'win32' ? 'electron.exe' : 'electron');
}

/** @param {string} root the folder that holds Riposte's package.json */
function packageFiles(root) {
  try {
    const installer = createRequire(join(root, 'package.json')).resolve('electron/install.js');
    const folder = dirname(installer);
    // The installer writes path.txt last, so it is missing where unpacking was cut short.
    return { installer, release: join(folder, 'dist'), receipt: join(folder, 'path.txt') };
  } catch {
    throw new NoElectronError('The window needs the electron package. Run: npm install electron@45');
  }
}

/**
 * @param {string} root
 * @returns {string | undefined} the folder of a whole release, if one is at hand
 */
export function findElectron(root) {
  const override = process.env.ELECTRON_OVERRIDE_DIST_PATH;
  if (override) {
    if (existsSync(binaryIn(override))) return override;
    throw new NoElectronError(
      `ELECTRON_OVERRIDE_DIST_PATH is set, but ${binaryIn(override)} does not exist.`,
    );
  }
  const { release, receipt } = packageFiles(root);
  return existsSync(receipt) && existsSync(binaryIn(release)) ? release : undefined;
}

/**
 * @param {string} root
 * @returns {string} the folder of the release
 */
export function downloadElectron(root) {
  const { installer, release, receipt } = packageFiles(root);
  console.error('Downloading Electron…');
  for (const remnant of [receipt, release]) rmSync(remnant, { recursive: true, force: true });
  const { status } = spawnSync(process.execPath, ['--eval', INSTALL, installer], {
    stdio: ['ignore', 2, 2],
    // Without this, the installer ignores HTTPS_PROXY.
    env: { ELECTRON_GET_USE_PROXY: 'true', ...process.env },
  });
  if (status === 0) return release;
  throw new NoElectronError(
    'Electron could not be downloaded, for the reason above. Set HTTPS_PROXY to your proxy or ELECTRON_MIRROR ' +
      'to a mirror, or unpack Electron 41 or later and set ELECTRON_OVERRIDE_DIST_PATH to its folder.',
  );
}
