import { readFileSync } from 'node:fs';
import { resolve } from 'node:path';
import { expect, test } from './riposte';

/** What each study that the first release saved must show when it opens. */
const SHOWN = {
  'sum-proof': ['Case 3', '2 of'],
  'thrones-any': ['A winning first move', 'v₂ v₃ v₄ v₅ v₆'],
  'token-induction': ['Row 2, v₂'],
  'token-lemma': ['Lemma 1', 'Case 1.5'],
  'token-notes': ['Greed loses here: costs $5 or $10.', 'on two lines'],
};

test('every study of the first release opens with its notes, view and place', async ({ riposte }) => {
  for (const [name, texts] of Object.entries(SHOWN)) {
    const path = resolve(`tests/fixtures/released/files/${name}.riposte`);
    const stored = JSON.parse(readFileSync(path, 'utf8'));
    await riposte.open(path);
    await expect(riposte.page.getByRole('textbox', { name: 'Title' })).toHaveValue(stored.title);
    for (const text of texts) await expect(riposte.page.getByRole('main')).toContainText(text);

    const copy = await riposte.saveAs(`${name}.riposte`);
    await riposte.send('save', { asNew: true });
    const { title, notes, mode, view } = stored;
    expect(JSON.parse(readFileSync(copy, 'utf8'))).toMatchObject({
      title,
      notes,
      mode,
      places: { explore: view },
    });
  }
});
