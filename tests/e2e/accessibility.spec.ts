import AxeBuilder from '@axe-core/playwright';
import { expect, test } from './riposte';
import { tour } from './tour';

for (const theme of ['Light', 'Dark']) {
  test(`axe finds nothing serious in any mode or dialog: ${theme}`, async ({ riposte }) => {
    await riposte.menu(theme);
    const found = [];
    await tour(riposte, async (name) => {
      // Legacy mode needs no second page, which Electron would not open.
      const axe = new AxeBuilder({ page: riposte.page }).setLegacyMode();
      const { violations } = await axe.options({ preload: false, resultTypes: ['violations'] }).analyze();
      for (const { id, impact, nodes } of violations) {
        if (impact === 'serious' || impact === 'critical')
          found.push(`${name}: ${id} at ${nodes[0].html.slice(0, 120)}`);
      }
    });
    expect(found).toEqual([]);
  });
}
