import js from '@eslint/js';
import hooks from 'eslint-plugin-react-hooks';
import { defineConfig, globalIgnores } from 'eslint/config';
import globals from 'globals';
import ts from 'typescript-eslint';

/** What each folder of `src` may import, beside itself. `npm run lint` also forbids circles. */
const LAYERS = {
  'engine/core': [],
  'engine/games': ['core'],
  'engine/replay': ['core'],
  'engine/store': ['core', 'replay'],
  'engine/contest': ['core', 'replay'],
  looks: ['engine'],
  server: ['engine'],
  session: ['engine', 'looks'],
  browser: ['engine', 'looks', 'session'],
  components: ['engine', 'looks', 'session', 'browser', 'react'],
  elements: ['engine', 'looks', 'session', 'browser', 'components', 'react'],
  // Stories use the kit by its public names, as a site does. The playground also spells attributes.
  stories: ['elements', 'react'],
};

function layer([folder, allowed]) {
  const isInEngine = folder.startsWith('engine/');
  const names = Object.keys(LAYERS).flatMap((each) =>
    isInEngine ? each.split('/').at(-1) : each.split('/')[0],
  );
  const others = names.filter((name) => !folder.endsWith(name) && !allowed.includes(name));
  const forbidden = [
    `^(\\.\\./)+(${others.join('|')})/`,
    ...(allowed.includes('react') ? [] : ['^p?react']),
    '^node:',
  ];
  const message = 'See the layers in docs/architecture.md.';
  return {
    files: [`src/${folder}/**`],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: forbidden.map((regex) => ({ regex, message })) },
      ],
    },
  };
}

const inexact = ['random', 'sin', 'cos', 'tan', 'atan', 'atan2', 'pow', 'exp', 'log', 'hypot'];

export default defineConfig(
  globalIgnores(['**/dist', '**/.next', 'storybook-static', 'coverage']),
  js.configs.recommended,
  ts.configs.recommended,
  { languageOptions: { globals: { ...globals.browser, ...globals.node } } },
  {
    files: ['src/**'],
    extends: [hooks.configs.flat.recommended],
    // These two serve the React Compiler, which the kit does not use: its effects write to elements.
    rules: { 'react-hooks/immutability': 'off', 'react-hooks/preserve-manual-memoization': 'off' },
  },
  {
    // Source is written for its reader. The build makes it small.
    files: ['src/**'],
    rules: {
      curly: ['error', 'multi-line'],
      'no-cond-assign': ['error', 'always'],
      'no-multi-assign': 'error',
      'no-nested-ternary': 'error',
      'no-sequences': ['error', { allowInParentheses: false }],
    },
  },
  Object.entries(LAYERS).map(layer),
  {
    files: ['src/engine/{core,games,replay}/**'],
    rules: {
      'no-restricted-globals': ['error', 'Date', 'performance'],
      'no-restricted-properties': [
        'error',
        ...inexact.map((property) => ({
          object: 'Math',
          property,
          message: 'Rules must give the same result in every JavaScript engine.',
        })),
      ],
    },
  },
);
