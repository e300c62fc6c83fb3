// Keeps node_modules and out/ up to date. Imports nothing from npm: it runs before anything is installed.
import { createHash } from 'node:crypto';
import { existsSync, lstatSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { run } from './processes.mjs';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

const SOURCES = ['src-main', 'src-renderer', 'assets', 'build', 'docs', 'package.json', 'package-lock.json'];

/** Inside a folder that every build empties, so that a development build is never taken for current. */
const STAMP = join(ROOT, 'out/main/.sources');

/** Standard output is kept for results: `npm pack` prints the name of its tarball there. */
const TO_STDERR = /** @type {['ignore', 2, 2]} */ (['ignore', 2, 2]);

/** @param {string[]} path */
const readJson = (...path) => JSON.parse(readFileSync(join(ROOT, ...path), 'utf8'));

function matchesLockFile() {
  return Object.entries(readJson('package-lock.json').packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    return (
      existsSync(join(ROOT, folder, 'package.json')) && readJson(folder, 'package.json').version === version
    );
  });
}

export function ensureDependencies() {
  if (matchesLockFile()) return;
  if (lstatSync(join(ROOT, 'node_modules'), { throwIfNoEntry: false })?.isSymbolicLink()) {
    console.error(
      'node_modules differs from the lock file, but is a link to another folder: leaving it alone.',
    );
    return;
  }
  const install = ['npm', 'ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'];
  run(install, { cwd: ROOT, stdio: TO_STDERR, shell: process.platform === 'win32' });
}

/**
 * The command that runs an npm package's program, with no shell or .cmd shim in between.
 * @param {string} name
 * @param {string} [program]
 */
export function tool(name, program = name) {
  const { bin } = readJson('node_modules', name, 'package.json');
  return [process.execPath, join(ROOT, 'node_modules', name, typeof bin === 'string' ? bin : bin[program])];
}

/**
 * @param {string} path
 * @returns {string[]} a line for each file at or below it
 */
function describe(path) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats?.isDirectory()) return [`${path} ${stats?.size} ${stats?.mtimeMs}`];
  return readdirSync(path).flatMap((name) => describe(join(path, name)));
}

/** @param {{ withWindow?: boolean }} [wanted] The window takes most of the time, and the unit tests do without it. */
export function ensureBuilt({ withWindow = true } = {}) {
  ensureDependencies();
  const files = SOURCES.flatMap((source) => describe(join(ROOT, source)));
  const fingerprint = createHash('sha256').update(files.join('\n')).digest('hex');
  const stamp = withWindow ? `${fingerprint} with the window` : fingerprint;
  if (existsSync(STAMP) && readFileSync(STAMP, 'utf8').startsWith(stamp)) return;
  console.error('Building…');
  const build = [...tool('electron-vite'), 'build', '-c', 'build/vite.config.mts', '--logLevel', 'warn'];
  const env = { ...process.env, RIPOSTE_NO_WINDOW: withWindow ? '' : '1' };
  run([...build, '--ignoreConfigWarning'], { cwd: ROOT, stdio: TO_STDERR, env });
  writeFileSync(STAMP, stamp);
}
