import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports run one way: a folder may import only from those after it.
const LAYERS = ['pages', 'site', 'article', 'papers', 'table', 'figure', 'teach', 'charts', 'math'];

const forbid = (files, patterns) => ({
  files,
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});

function above(folder) {
  const higher = [...LAYERS.slice(0, LAYERS.indexOf(folder)), 'build'];
  return {
    regex: `^(\\.\\./)+(${higher.join('|')})/`,
    message: `${folder} may import only from the layers below it.`,
  };
}

const otherPaper = {
  regex: '^\\.\\./[^.]',
  message: 'No paper imports another. Move what is shared to math or charts.',
};
const noView = { regex: '^svelte|\\.svelte$', message: 'Models and definitions import no Svelte.' };
const noDom = {
  'no-restricted-globals': ['error', 'document', 'window', 'location', 'navigator', 'performance'],
};

export default defineConfig(
  { ignores: ['dist', '.astro', '.node', '.out'] },
  js.configs.recommended,
  ts.configs.recommended,
  astro.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.browser, ...globals.node } },
    rules: {
      '@typescript-eslint/no-unused-vars': [
        'error',
        { varsIgnorePattern: '^_', argsIgnorePattern: '^_' },
      ],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  LAYERS.map((folder) => forbid([`src/${folder}/**/*.{ts,svelte,astro}`], [above(folder)])),
  forbid(['src/papers/*/*.svelte'], [above('papers'), otherPaper]),
  forbid(['src/papers/*/*.ts'], [above('papers'), otherPaper, noView]),
  forbid(['src/math/*.ts'], [above('math'), noView]),
  {
    files: ['src/papers/*/*.ts', 'src/math/*.ts'],
    rules: {
      ...noDom,
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'Use a seeded stream.' },
      ],
    },
  },
);
