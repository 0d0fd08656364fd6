import { readdirSync } from 'node:fs';
import js from '@eslint/js';
import astro from 'eslint-plugin-astro';
import svelte from 'eslint-plugin-svelte';
import { defineConfig } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

// Imports run one way: a folder may import only from those after it.
const LAYERS =
  'pages practice site lecture article papers table figure story teach charts math'.split(' ');
const PAPERS = readdirSync(`${import.meta.dirname}/src/papers`).filter(
  (name) => !name.includes('.'),
);
/** The libraries of mathematics and data that a model may use. */
const MATHEMATICS =
  'd3-array d3-contour d3-random simple-statistics svd-js @noble/.+ virtual:penguins'.split(' ');

function layerOrder(folder) {
  const higher = [...LAYERS.slice(0, LAYERS.indexOf(folder)), 'build'];
  return {
    regex: `^(\\.\\./)+(${higher.join('|')})/`,
    message: `Layer order: ${folder} may import only from the layers below it.`,
  };
}

const papersApart = {
  regex: `/(${PAPERS.join('|')})/`,
  message: 'No paper imports another. Move what is shared to math or charts.',
};
const onlyMathematics = {
  regex: `^(?!\\./|(\\.\\./)+(math/|reported$)|(${MATHEMATICS.join('|')})$)`,
  message:
    'A model imports only mathematics: its own folder, src/math, reported numbers and the libraries listed in eslint.config.js.',
};
const noSvelte = {
  regex: '^svelte|\\.svelte(\\.ts)?$',
  message: 'No Svelte in models, definitions or the plain modules they use: workers load them.',
};
const marksStandAlone = {
  regex: '^(\\.\\./)+(figures|stills|table)/',
  allowTypeImports: true,
  message: 'A mark is handed what it draws, and takes only types from figures, stills and tables.',
};
const noStills = {
  regex: '^(\\.\\./)+stills/',
  message: 'A figure imports no still. Move what both draw to marks.',
};
const definitionAsType = {
  regex: '\\.figure(\\.ts)?$',
  allowTypeImports: true,
  message: 'A view draws the scene, and takes only types from a definition.',
};

// A later entry replaces an earlier one's patterns, so each lists all that apply to its files.
const forbid = (files, ...patterns) => ({
  files: [files],
  rules: { 'no-restricted-imports': ['error', { patterns }] },
});
const inPapers = (files, ...patterns) =>
  forbid(`src/papers/*/${files}`, layerOrder('papers'), papersApart, ...patterns);

const PLAIN = '**/!(*.svelte).ts';
const DOM = ['document', 'window', 'location', 'navigator', 'performance'];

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
    // A label's line break can only be written in an expression.
    rules: { 'svelte/no-useless-mustaches': ['error', { ignoreStringEscape: true }] },
  },
  {
    files: ['src/**/*.{ts,svelte}', 'scripts/**/*.ts'],
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  LAYERS.map((folder) => forbid(`src/${folder}/**/*.{ts,svelte,astro}`, layerOrder(folder))),
  forbid('src/math/**/*.ts', layerOrder('math'), onlyMathematics),
  inPapers('**/*.{ts,svelte}'),
  inPapers(PLAIN, noSvelte),
  inPapers('model/**/*.{ts,svelte}', noSvelte, onlyMathematics),
  inPapers('marks/**/*.{ts,svelte}', marksStandAlone),
  inPapers(`marks/${PLAIN}`, marksStandAlone, noSvelte),
  inPapers('figures/**/*.{ts,svelte}', noStills, definitionAsType),
  inPapers(`figures/${PLAIN}`, noStills, noSvelte),
  {
    files: [`src/papers/*/${PLAIN}`, 'src/math/**/*.ts'],
    rules: {
      'no-restricted-globals': [
        'error',
        ...DOM.map((name) => ({
          name,
          message: 'No DOM in models or definitions: workers and the build run them.',
        })),
      ],
    },
  },
  {
    files: ['src/papers/*/**/*.{ts,svelte}', 'src/math/**/*.ts'],
    rules: {
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random', message: 'No unseeded chance. Use a seeded stream.' },
      ],
    },
  },
);
