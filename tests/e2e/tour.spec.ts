import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './riposte';
import { tour } from './tour';

const AXE = { preload: false, resultTypes: ['violations' as const] };

async function seriousViolations(page) {
  await page.emulateMedia({ colorScheme: 'light' });
  // Legacy mode needs no second page, which Electron would not open.
  const light = await new AxeBuilder({ page }).setLegacyMode().options(AXE).analyze();
  // Axe is in the page now, and the dark theme changes nothing but colours.
  await page.emulateMedia({ colorScheme: 'dark' });
  const dark = await page.evaluate((only) => window.axe.run(only), {
    ...AXE,
    runOnly: ['color-contrast', 'link-in-text-block'],
  });
  return [...light.violations, ...dark.violations]
    .filter(({ impact }) => impact === 'serious' || impact === 'critical')
    .map(({ id, nodes }) => `${id} at ${nodes[0].html.slice(0, 120)}`);
}

const overflow = (page) =>
  page.evaluate(() => {
    const { bottom } = (document.querySelector('dialog[open]') ?? document.body).getBoundingClientRect();
    return Math.max(bottom, document.documentElement.scrollHeight) - innerHeight;
  });

test('every mode and dialog fits a small screen, passes axe in light and dark, and uses no network', async ({
  riposte,
}) => {
  test.setTimeout(600_000);
  const log = join(riposte.folder, 'network.json');
  await riposte.kill();
  await riposte.launch(`--log-net-log=${log}`);
  const [size, room] = await riposte.inMain(({ BrowserWindow, screen }) => [
    BrowserWindow.getAllWindows()[0].getBounds(),
    screen.getPrimaryDisplay().workAreaSize,
  ]);
  expect(size.width).toBeLessThanOrEqual(room.width);
  expect(size.height).toBeLessThanOrEqual(room.height);

  await riposte.resize(1024, 640);
  await tour(riposte, async (name) => {
    expect.soft(await overflow(riposte.page), name).toBeLessThan(1);
    expect.soft(await seriousViolations(riposte.page), name).toEqual([]);
  });

  expect(await riposte.inMain(({ session }) => session.defaultSession.isSpellCheckerEnabled())).toBe(false);
  await riposte.quit();
  const text = readFileSync(log, 'utf8');
  expect(text).toContain('"events"');
  expect(text.slice(text.indexOf('"events"')).match(/"(url|host|address)":"[^"]*"/g) ?? []).toEqual([]);
  await riposte.launch();
});
