import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { _electron } from '@playwright/test';
import { SANDBOX_FLAGS } from '../../src-main/cli/electron-package.mjs';

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** Calls `use` with Electron's flags for a profile that lasts as long as the call. */
export async function withProfile(use) {
  const folder = mkdtempSync(join(tmpdir(), 'riposte-bench-'));
  try {
    return await use([...SANDBOX_FLAGS, `--user-data-dir=${folder}`]);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
  }
}

/** Calls `use` with the page of the real app, showing Figure 1. */
export function withWindow(use) {
  return withProfile(async (flags) => {
    const app = await _electron.launch({
      executablePath: process.env.RIPOSTE_ELECTRON,
      args: ['.', ...flags],
    });
    try {
      const page = await app.firstWindow();
      await page.waitForFunction(() => document.querySelector('.canvas')?._cyreg);
      return await use(page, app);
    } finally {
      await app.close();
    }
  });
}

/** Unfolds every move of an 11-vertex game: 1,111 nodes at depth 3, and 11,111 at depth 4. */
export function unfold(page, depth, game = { kind: 'token', values: { vertices: '11', moves: '5' } }) {
  return page.evaluate(
    async ([text, made]) => {
      await window.riposte.invoke('newGame', made);
      await window.riposte.invoke('setDisplay', { direction: 'down' });
      await window.riposte.invoke('setDisplay', { once: false });
      await window.riposte.invoke('setView', { view: 'all' });
      await window.riposte.invoke('setDepth', { text });
    },
    [String(depth), game],
  );
}

/** Zooms in on the lowest rows, where nodes are densest, to about natural size. */
export async function zoomIn(page) {
  await page.getByRole('button', { name: 'Fit', exact: true }).click();
  return page.evaluate(async () => {
    const canvas = document.querySelector('.canvas');
    const { cy } = canvas._cyreg;
    const { left, top, width } = canvas.getBoundingClientRect();
    for (let frame = 0; frame < 3; frame++) await new Promise(requestAnimationFrame);
    const lowest = cy.nodes().max((node) => node.renderedPosition('y')).value;
    const place = { clientX: left + width / 2, clientY: top + lowest };
    do {
      canvas.dispatchEvent(new WheelEvent('wheel', { deltaY: -50, bubbles: true, ...place }));
      await new Promise(requestAnimationFrame);
    } while (cy.nodes('.body').empty() || cy.zoom() < 0.75);
  });
}
