import { defineConfig } from 'vitest/config';
import { fontMetrics } from './font-metrics.mts';
import { kernels } from './kernels.mts';

export default defineConfig({
  plugins: [fontMetrics(), kernels()],
  test: {
    root: '.',
    setupFiles: 'src-main/games/registry.ts',
    include: ['tests/unit/**/*.test.ts'],
    testTimeout: 60_000,
    maxWorkers: '100%',
  },
});
