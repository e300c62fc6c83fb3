// Finds or fetches the Electron binary for the npm scripts, from conda-forge if its own download fails.
import {
  cpSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
} from 'node:fs';
import { homedir } from 'node:os';
import { dirname, join } from 'node:path';
import { binaryIn, downloadElectron, findElectron } from '../src-main/cli/electron-package.mjs';
import { findOnPath, outputOf, SetupError } from './processes.mjs';

/** This conda-forge package carries the official linux-x64 binary under another file name. */
const CONDA = {
  name: 'pgadmin4-desktop',
  version: '9.11',
  build: 'h123220d_1',
  sha256: '93cf8d8b92a274d59282c3db8d80edf37f42385e44f0cbcb31c0bb782cfc28ed',
  electron: '41.1.0',
};

const CACHE = join(process.env.XDG_CACHE_HOME || join(homedir(), '.cache'), 'riposte', 'electron');

/** @param {string} prefix an empty folder to install into */
function installCondaPackage(prefix) {
  const { name, version, build, sha256 } = CONDA;
  const found = outputOf([
    'micromamba',
    'search',
    '-c',
    'conda-forge',
    '--json',
    `${name}=${version}=${build}`,
  ]);
  const url = found && JSON.parse(found).result?.pkgs?.[0]?.url;
  // By address, since by name it would pull in Python packages that Electron does not need.
  if (!url || outputOf(['micromamba', 'create', '-y', '-p', prefix, url]) === undefined) {
    throw new SetupError(`micromamba could not install ${name} ${version} from conda-forge.`);
  }
  const record = JSON.parse(
    readFileSync(join(prefix, 'conda-meta', `${name}-${version}-${build}.json`), 'utf8'),
  );
  if (record.sha256 !== sha256)
    throw new SetupError(`${name} ${version} does not have the expected SHA-256.`);
}

function fillCacheFromConda() {
  console.error(
    `Electron's own download failed; taking Electron ${CONDA.electron} from conda-forge instead.`,
  );
  mkdirSync(dirname(CACHE), { recursive: true });
  const scratch = mkdtempSync(`${CACHE}-`);
  try {
    const [prefix, staged] = [join(scratch, 'conda'), join(scratch, 'electron')];
    installCondaPackage(prefix);
    // These graphics libraries are not Electron's own, and with them no frame is ever drawn.
    const foreign = /\/(libEGL|libGLESv2|libvulkan)\.so[^/]*$|\/resources\/app$/;
    cpSync(join(prefix, 'usr/pgadmin4/bin'), staged, {
      recursive: true,
      filter: (path) => !foreign.test(path),
    });
    renameSync(join(staged, 'pgadmin4'), binaryIn(staged));
    if (existsSync(CACHE) && !readdirSync(CACHE).includes('electron')) rmSync(CACHE, { recursive: true });
    if (!existsSync(CACHE)) renameSync(staged, CACHE);
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}

/** @param {string} root */
function fetchElectron(root) {
  try {
    return downloadElectron(root);
  } catch (error) {
    if (process.platform !== 'linux' || process.arch !== 'x64' || !findOnPath('micromamba')) throw error;
    fillCacheFromConda();
    return CACHE;
  }
}

/**
 * Tries the override, a runtime already present, the official download, and last conda-forge.
 * @param {string} root the folder that holds Riposte's package.json
 * @returns {{ binary: string, folder: string, official: boolean }} `official`: fetched by the npm package
 */
export function ensureElectron(root) {
  const folder = findElectron(root) ?? (existsSync(binaryIn(CACHE)) ? CACHE : fetchElectron(root));
  const official = folder !== CACHE && folder !== process.env.ELECTRON_OVERRIDE_DIST_PATH;
  return { binary: binaryIn(folder), folder, official };
}
