import { svelte } from '@sveltejs/vite-plugin-svelte';
import { defineConfig } from 'electron-vite';
import { fontMetrics } from './font-metrics.mts';
import { kernels } from './kernels.mts';

/** With their imports, all that `riposte solve` loads for a token game. One file loads faster than a dozen. */
const SOLVE_PATH = /src-main[\\/](cli[\\/]solve|games[\\/]token[\\/]table[\\/](solve|table))\.ts$/;

export default defineConfig({
  main: {
    plugins: [fontMetrics(), kernels()],
    // Fontkit's Unicode tables have two loaders. The one for Node reads a file that the bundle would lack.
    resolve: { alias: { '#binary-trie': './binaryTrie.browser.js' } },
    build: {
      target: 'node20',
      rolldownOptions: {
        input: {
          app: 'src-main/app/main.ts',
          cli: 'src-main/cli/main.ts',
          worker: 'src-main/jobs/worker.ts',
        },
        // CommonJS starts faster than ES modules on Node 20.
        output: {
          format: 'cjs',
          entryFileNames: '[name].js',
          chunkFileNames: '[name]-[hash].js',
          codeSplitting: { groups: [{ name: 'core', test: SOLVE_PATH }] },
        },
      },
    },
  },
  preload: {
    build: { rolldownOptions: { input: { preload: 'src-main/app/preload.ts' } } },
  },
  renderer: {
    root: 'src-renderer',
    plugins: [svelte({ configFile: false })],
    build: { minify: true, assetsInlineLimit: 0, rolldownOptions: { input: 'src-renderer/index.html' } },
  },
});
