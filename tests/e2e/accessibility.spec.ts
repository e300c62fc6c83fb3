import { readFileSync } from 'node:fs';
import { expect, test } from './riposte';
import { tour } from './tour';

const AXE = readFileSync(require.resolve('axe-core/axe.min.js'), 'utf8');

for (const theme of ['Light', 'Dark']) {
  test(`axe finds nothing serious in any mode or dialog: ${theme}`, async ({ riposte }) => {
    await riposte.menu(theme);
    await riposte.page.evaluate(AXE);
    const found = [];
    await tour(riposte, async (name) => {
      const { violations } = await riposte.page.evaluate(() =>
        window.axe.run({ resultTypes: ['violations'], preload: false }),
      );
      for (const { id, impact, nodes } of violations) {
        if (impact === 'serious' || impact === 'critical')
          found.push(`${name}: ${id} at ${nodes[0].html.slice(0, 120)}`);
      }
    });
    expect(found).toEqual([]);
  });
}
