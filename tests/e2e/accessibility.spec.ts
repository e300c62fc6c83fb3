import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './riposte';
import { tour } from './tour';

test('axe finds nothing serious in any mode or dialog, light or dark', async ({ riposte }) => {
  test.slow();
  const { page } = riposte;
  const found = [];
  const note = (place: string, violations) => {
    for (const { id, impact, nodes } of violations)
      if (impact === 'serious' || impact === 'critical')
        found.push(`${place}: ${id} at ${nodes[0].html.slice(0, 120)}`);
  };
  const options = { preload: false, resultTypes: ['violations' as const] };
  await tour(riposte, async (name) => {
    await page.emulateMedia({ colorScheme: 'light' });
    // Legacy mode needs no second page, which Electron would not open.
    note(name, (await new AxeBuilder({ page }).setLegacyMode().options(options).analyze()).violations);
    // Axe is in the page now, and the dark theme changes nothing but colours.
    await page.emulateMedia({ colorScheme: 'dark' });
    const inDark = await page.evaluate(async (only) => (await window.axe.run(only)).violations, {
      ...options,
      runOnly: ['color-contrast', 'link-in-text-block'],
    });
    note(`${name}, dark`, inDark);
  });
  expect(found).toEqual([]);
});
