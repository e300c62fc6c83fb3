import type { Plugin } from 'vite';
import { defineConfig } from 'vitest/config';
import { fontMetrics } from './font-metrics.mts';
import { kernels } from './kernels.mts';

/** As in the app's build, `?asset` gives the path of the file. */
const assetPaths: Plugin = {
  name: 'asset-paths',
  enforce: 'pre',
  load: (id) => (id.includes('?asset') ? `export default ${JSON.stringify(id.split('?')[0])}` : undefined),
};

export default defineConfig({
  plugins: [fontMetrics(), kernels(), assetPaths],
  test: {
    root: '.',
    setupFiles: 'tests/unit/setup.ts',
    include: ['tests/unit/**/*.test.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
