import { readFileSync } from 'node:fs';
import { Resvg } from '@resvg/resvg-js';
import type { Plugin } from 'vite';

/** The window's own icon, for launches that no installer has given one. */
export const windowIcon: Plugin = {
  name: 'window-icon',
  generateBundle() {
    const options = { fitTo: { mode: 'width', value: 128 }, font: { loadSystemFonts: false } } as const;
    const source = new Resvg(readFileSync('build/icon.svg'), options).render().asPng();
    this.emitFile({ type: 'asset', fileName: 'icon.png', source });
  },
};
