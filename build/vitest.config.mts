import { defineConfig } from 'vitest/config';
import { fontMetrics } from './font-metrics';

export default defineConfig({
  plugins: [fontMetrics()],
  test: { root: '.', include: ['tests/unit/**/*.test.ts'], testTimeout: 60_000 },
});
