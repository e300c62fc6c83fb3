import { builtinModules } from 'node:module';
import js from '@eslint/js';
import svelte from 'eslint-plugin-svelte';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

const ELECTRON = { regex: '^electron(/|$)', message: 'Only src-main/app imports Electron.' };
const NODE = { regex: `^(node:|(${builtinModules.join('|')})$)`, message: 'This code runs without Node.' };
const RENDERER = { regex: '/src-renderer/', message: 'The main process does not import the renderer.' };
const MAIN = {
  regex: '/src-main/',
  allowTypeImports: true,
  message: 'The renderer imports only types from src-main.',
};

const forbid = (...patterns) => ({ '@typescript-eslint/no-restricted-imports': ['error', { patterns }] });

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', '.cache']),
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  svelte.configs.prettier,
  {
    languageOptions: { globals: globals.node },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // It cannot see that a module's variable is read again by the component's next instance.
    rules: { 'no-useless-assignment': 'off' },
  },
  {
    files: ['src-main/**/*.ts', 'src-renderer/**/*.{ts,svelte}', 'build/**/*.{ts,mts}'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['src-main/**'], rules: forbid(ELECTRON, RENDERER) },
  { files: ['src-main/app/**'], rules: forbid(RENDERER) },
  {
    files: ['src-main/games/**'],
    rules: {
      ...forbid(ELECTRON, RENDERER, NODE),
      'no-restricted-globals': ['error', 'process', 'Buffer', 'require', '__dirname', 'window', 'document'],
    },
  },
  {
    files: ['src-renderer/**'],
    languageOptions: { globals: globals.browser },
    rules: forbid(ELECTRON, NODE, MAIN),
  },
  // AssemblyScript, which has no loose equality.
  { files: ['src-main/**/assembly/**'], rules: { eqeqeq: 'off' } },
  { files: ['**/*.cjs'], rules: { '@typescript-eslint/no-require-imports': 'off' } },
  { files: ['tests/**'], rules: { '@typescript-eslint/no-non-null-assertion': 'off' } },
  {
    // Callbacks that Playwright runs in the window, and its fixtures' empty patterns.
    files: ['tests/e2e/**', 'tests/bench/**'],
    languageOptions: { globals: globals.browser },
    rules: { 'no-empty-pattern': 'off' },
  },
);
