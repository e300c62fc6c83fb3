#!/usr/bin/env node
// Makes the .deb with dpkg-deb. electron-builder runs this in place of fpm, which it would have to download.
import { execFileSync } from 'node:child_process';
import { chmodSync, cpSync, mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { parseArgs } from 'node:util';

const TEXT = /** @type {const} */ ({ type: 'string', default: '' });
const LIST = /** @type {const} */ ({ type: 'string', multiple: true });

// Parsing is strict, so an option that a later electron-builder adds is noticed.
const { values, positionals: copies } = parseArgs({
  allowPositionals: true,
  options: {
    name: TEXT,
    version: TEXT,
    architecture: TEXT,
    maintainer: TEXT,
    category: TEXT,
    description: TEXT,
    depends: { ...LIST, short: 'd' },
    'deb-priority': TEXT,
    'deb-compression': TEXT,
    'after-install': TEXT,
    'after-remove': TEXT,
    package: TEXT,
    // These have no bearing on the result.
    source: { ...TEXT, short: 's' },
    target: { ...TEXT, short: 't' },
    force: { type: 'boolean' },
    debug: { type: 'boolean' },
    log: TEXT,
    iteration: TEXT,
    license: TEXT,
    url: TEXT,
    vendor: TEXT,
  },
});

const root = mkdtempSync(join(tmpdir(), 'riposte-deb-'));
try {
  for (const copy of copies) {
    const divide = copy.lastIndexOf('=');
    cpSync(copy.slice(0, divide), join(root, copy.slice(divide + 1)), { recursive: true });
  }
  mkdirSync(join(root, 'usr/bin'), { recursive: true });
  symlinkSync('/opt/Riposte/riposte', join(root, 'usr/bin/riposte'));

  const control = {
    Package: values.name,
    Version: values.version,
    Architecture: values.architecture,
    Maintainer: values.maintainer,
    'Installed-Size': parseInt(execFileSync('du', ['-sk', root], { encoding: 'utf8' })),
    Depends: values.depends?.join(', '),
    Section: values.category,
    Priority: values['deb-priority'],
    Description: values.description,
  };
  const lines = Object.entries(control).map(([field, value]) => `${field}: ${value}\n`);
  mkdirSync(join(root, 'DEBIAN'));
  writeFileSync(join(root, 'DEBIAN/control'), lines.join(''));
  for (const [name, script] of Object.entries({
    postinst: values['after-install'],
    postrm: values['after-remove'],
  })) {
    cpSync(script, join(root, 'DEBIAN', name));
    chmodSync(join(root, 'DEBIAN', name), 0o755);
  }

  // Every user must be able to run the app, whatever the umask of whoever built it.
  execFileSync('chmod', ['-R', 'u=rwX,go=rX', root]);
  const compression = `-Z${values['deb-compression']}`;
  execFileSync('dpkg-deb', ['--root-owner-group', compression, '--build', root, values.package]);
} finally {
  rmSync(root, { recursive: true });
}
