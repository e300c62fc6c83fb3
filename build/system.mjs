// What Electron needs from a Linux system. Other systems need nothing.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { findOnPath, isRoot, outputOf, run, SetupError } from './processes.mjs';

const LIBRARIES = ['libgtk-3-0', 'libnss3', 'libasound2', 'libgbm1'];
const USER_NAMESPACES_RESTRICTED = '/proc/sys/kernel/apparmor_restrict_unprivileged_userns';
const SETUID = 0o4000;

export const hasDisplay =
  process.platform !== 'linux' || Boolean(process.env.DISPLAY || process.env.WAYLAND_DISPLAY);

/**
 * Debian 13 and Ubuntu 24.04 renamed some libraries.
 * @param {string} name
 */
const currentName = (name) => (outputOf(['apt-cache', 'show', `${name}t64`]) ? `${name}t64` : name);

/**
 * Installs Debian packages as root, and otherwise gives the command that would.
 * @param {readonly string[]} packages
 * @param {string} problem
 */
export function installPackages(packages, problem) {
  if (!findOnPath('apt-get')) {
    throw new SetupError(`${problem} Install your system's equivalent of Debian's ${packages.join(', ')}.`);
  }
  if (!isRoot) {
    const names = packages.map(currentName).join(' ');
    throw new SetupError(`${problem} Run:\n  sudo apt-get update && sudo apt-get install -y ${names}`);
  }
  console.error(`${problem} Installing ${packages.join(', ')}…`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  run(['apt-get', 'update', '-qq'], { env });
  run(['apt-get', 'install', '-qq', '-y', '--no-install-recommends', ...packages.map(currentName)], { env });
}

/** @param {string} binary */
function checkSandbox(binary) {
  if (isRoot || !existsSync(USER_NAMESPACES_RESTRICTED)) return;
  if (readFileSync(USER_NAMESPACES_RESTRICTED, 'utf8').trim() !== '1') return;
  const helper = join(dirname(binary), 'chrome-sandbox');
  const stats = statSync(helper, { throwIfNoEntry: false });
  if (!stats || (stats.uid === 0 && stats.mode & SETUID)) return;
  throw new SetupError(
    `This system lets Electron start its sandbox only through a helper owned by root. Run:\n` +
      `  sudo chown root "${helper}" && sudo chmod 4755 "${helper}"`,
  );
}

/** @param {string} binary Electron's */
export function ensureSystemFor(binary) {
  if (process.platform !== 'linux') return;
  if (outputOf(['ldd', binary])?.includes('not found')) {
    installPackages(LIBRARIES, 'Electron needs system libraries that are missing.');
  }
  checkSandbox(binary);
}

export function ensureXvfb() {
  if (findOnPath('xvfb-run') && findOnPath('xauth')) return;
  installPackages(['xvfb', 'xauth'], 'There is no display, and Xvfb is missing.');
}

/**
 * The command as it is where there is a display, and otherwise on a virtual one.
 * @param {readonly string[]} command
 */
export function onDisplay(command) {
  if (hasDisplay) return command;
  ensureXvfb();
  return ['xvfb-run', '--auto-servernum', '--server-args=-screen 0 1920x1200x24', ...command];
}
